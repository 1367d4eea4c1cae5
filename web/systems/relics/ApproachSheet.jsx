import { set } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup, Chips } from "../../ui/Chips.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { PoolField } from "./PoolField.jsx";

/** @import { Approach, PlayView, RollSetUp, Switch } from "../../generated/relics" */

/**
 * Builds the next roll another way. Nothing is stored until it is rolled.
 * @param {RollSetUp} next
 * @param {Partial<Record<keyof Approach, unknown>>} change
 */
export const approachWith = (next, change) =>
  setFocus({ approach: { ...next.approach, ...change } });

/** @param {{label: string, next: RollSetUp, field: "apart" | "flipped", switches: Switch[]}} props */
function Switches({ label, next, field, switches }) {
  const keys = next.approach[field];
  /** @param {string} key */
  const flip = (key) =>
    approachWith(next, {
      [field]: keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key],
    });
  if (switches.length === 0) return null;
  return (
    <ChipGroup label={label} layout={field === "apart" ? "seats" : "halves"}>
      {switches.map((each) => (
        <Chip key={each.key} isOn={each.is_on} onClick={() => flip(each.key)}>
          {each.label} <small>{each.detail}</small>
        </Chip>
      ))}
    </ChipGroup>
  );
}

/** @param {{body: PlayView, next: RollSetUp, onClose: () => void}} props */
export function ApproachSheet({ body: { form, challenges }, next, onClose }) {
  const faced = challenges.find((row) => row.view.challenge.id === next.challenge)?.view;
  const isCohorts = next.purpose !== "act";
  return (
    <Sheet
      title={next.prompt.title}
      onClose={onClose}
      isTall
      footer={
        <Button kind="primary" onClick={onClose}>
          Use {next.pool.text}
        </Button>
      }
    >
      {faced && isCohorts && (
        <div class="relics-fives">
          <Chips
            label="The Cohort's approach"
            layout="even"
            choices={form.types}
            value={faced.challenge.type}
            onChange={set(...faced.path, "type")}
          />
        </div>
      )}
      {next.helpers.length > 0 && next.leaders.length > 0 && (
        <Chips
          label="Leader"
          choices={next.leaders}
          value={next.leader}
          onChange={(leader) => approachWith(next, { leader })}
        />
      )}
      <Switches label="Who joins in" next={next} field="apart" switches={next.helpers} />
      {next.purpose === "face" && next.challenges.length > 1 && (
        <p class="small muted">To split the Cohort, leave some out. They face another next.</p>
      )}
      <Switches label="Traits" next={next} field="flipped" switches={next.traits} />
      {isCohorts ? (
        <PoolField
          pool={next.pool}
          ruled={next.approach.dice}
          bounds={form.bounds.pool}
          onChange={(dice) => approachWith(next, { dice })}
        />
      ) : (
        <Figures figures={[next.pool.figure]} />
      )}
      <TextField
        label="Other modifiers for this roll"
        placeholder="+1 / 2d, A5, -1d6"
        value={next.approach.extra}
        onChange={(extra) => approachWith(next, { extra })}
      />
    </Sheet>
  );
}
