import { SlidersHorizontal } from "lucide-preact";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { RollPad } from "../../features/run/RollPad.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Dock } from "../../ui/Layout.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { ApproachSheet, approachWith } from "./ApproachSheet.jsx";
import { PoolEntry } from "./PoolEntry.jsx";

/** @import { PlayView, RollSetUp } from "../../generated/relics" */

/** @param {{body: PlayView, next: RollSetUp}} props */
export function RollDock({ body, next }) {
  const building = useSheet();
  const { purpose, prompt, approach, pool } = next;
  return (
    <Dock>
      {purpose === "recover" && (
        <div class="buttons">
          <Button kind="primary" onClick={() => move("recover")}>
            Recover {body.recovery} Stress
          </Button>
          <Button onClick={() => move("recover", { is_skipped: true })}>No recovery</Button>
        </div>
      )}
      {purpose === "face" && next.challenges.length > 1 && (
        <div class="relics-targets">
          <Chips
            label="Challenge to face"
            isLabelHidden
            layout="scroll"
            choices={next.challenges}
            value={next.challenge}
            onChange={(challenge) => approachWith(next, { challenge })}
          />
        </div>
      )}
      {next.helpers.length === 0 && next.leaders.length > 1 && (
        <div class="relics-targets">
          <Chips
            label="Who rolls"
            isLabelHidden
            layout="scroll"
            choices={next.leaders}
            value={next.leader}
            onChange={(leader) => approachWith(next, { leader })}
          />
        </div>
      )}
      <div class="line">
        <p class="grow">
          <strong>{prompt.title}</strong>
          <span class={`row-detail ${pool.warning ? "warned" : ""}`}>
            {[next.who, pool.text, pool.warning].filter(Boolean).join(" · ")}
          </span>
        </p>
        {next.is_adjustable && (
          <IconButton icon={SlidersHorizontal} label="Build the pool" onClick={building.open} />
        )}
      </div>
      <RollPad
        prompt={prompt}
        DiceForm={PoolEntry}
        onRoll={(called) => move("roll", { called, approach })}
      >
        {purpose === "face" && body.is_split && (
          <Button onClick={() => move("end_turn")}>End turn</Button>
        )}
        {purpose === "trait" && <Button onClick={() => setFocus({})}>Cancel</Button>}
      </RollPad>
      {building.isOpen && <ApproachSheet body={body} next={next} onClose={building.close} />}
    </Dock>
  );
}
