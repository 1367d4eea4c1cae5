import { Check, Plus } from "lucide-preact";
import { tool } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { useTestJob } from "./stage.js";
import { CellInput } from "./ValueInput.jsx";

/** @import { Option, OptionsView, Seat } from "../../generated/openquest" */

/** @param {{options: Option[], onPick: (option: Option, overrule: boolean) => unknown}} props */
function Options({ options, onPick }) {
  return (
    <div class="rows role-options">
      {options.map((option) => {
        const { label, detail, worth, tone, objection, can_overrule, is_current, cell } = option;
        return (
          <Row
            key={label}
            title={label}
            icon={is_current ? Check : undefined}
            detail={objection || detail}
            isMuted={Boolean(objection)}
            isCurrent={is_current}
            onClick={objection ? undefined : () => onPick(option, option.said.is_overruled)}
            end={worth && <b class={`role-worth tone-${tone}`}>{worth}</b>}
          >
            {can_overrule && !is_current && (
              <Button
                kind="quiet"
                label={`Overrule: ${label}`}
                onClick={() => onPick(option, true)}
              >
                Overrule
              </Button>
            )}
            {cell && <CellInput cell={cell} />}
          </Row>
        );
      })}
    </div>
  );
}

/**
 * One character's declaration, with what each role is worth.
 * @param {object} props
 * @param {Seat} props.seat
 * @param {import("./stage.js").Run} props.run
 * @param {() => void} props.onDeclared
 * @param {() => void} props.onRelevant
 * @param {() => void} props.onClose
 */
export function RoleSheet({ seat, run, onDeclared, onRelevant, onClose }) {
  const job = useTestJob("role_options", run, { member: seat.id });
  /** @type {(option: Option, overrule: boolean) => Promise<unknown>} */
  const pick = async ({ said: { member, role, skill, assists } }, overrule) =>
    (await tool("declare", { member, role, skill, assists, overrule })) ?? onDeclared();
  // The answer before this one is another character's, and a tap on it would be theirs too.
  const own = job.result?.member === seat.id ? job : { ...job, result: null };
  return (
    <Sheet title={`${seat.name} declares`} onClose={onClose} isTall>
      <Answer job={own}>
        {(/** @type {OptionsView} */ { cell, passes, roles, extras }) => (
          <>
            <div class="line">
              <b class="grow">{cell.skill}</b>
              <CellInput cell={cell} />
            </div>
            <p class="small muted">
              Now {passes} to succeed. Each figure is the points that a choice adds or costs.
            </p>
            {extras.length > 0 && (
              <>
                <h3>On top of their role</h3>
                <Options options={extras} onPick={pick} />
                <h3>Role</h3>
              </>
            )}
            <Options options={roles} onPick={pick} />
            <Button icon={Plus} onClick={onRelevant}>
              Accept another skill
            </Button>
          </>
        )}
      </Answer>
    </Sheet>
  );
}
