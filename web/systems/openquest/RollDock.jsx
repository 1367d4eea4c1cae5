import { move } from "../../app/actions.js";
import { Outcomes } from "../../features/run/RollEntry.jsx";
import { Button } from "../../ui/Button.jsx";
import { Dock } from "../../ui/Layout.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { DigitPad, TypedRoll } from "./PercentileEntry.jsx";

/** @import { Called } from "../../features/run/RollEntry.jsx" */

/** @param {{turn: import("../../generated/openquest").Turn, hasMore?: boolean}} props */
function Pad({ turn: { part, name, arithmetic, prompt }, hasMore }) {
  const typing = useSheet();
  /** @param {Called} called */
  const roll = (called) => move("roll", { part, called });
  const rest = hasMore && <Button onClick={() => move("roll_the_rest")}>Roll all</Button>;
  return (
    <Dock>
      <p class="small">
        <strong>{name}</strong> <span class="muted">{arithmetic}</span>
      </p>
      {prompt ? (
        <DigitPad onRoll={roll}>
          <div class="buttons buttons-tight">
            <Button onClick={typing.open}>Type</Button>
            <Button onClick={() => roll({})}>Roll</Button>
            {rest}
          </div>
        </DigitPad>
      ) : (
        <div class="buttons">
          <Button kind="primary" onClick={() => roll({})}>
            A Master: take the critical
          </Button>
          {rest}
        </div>
      )}
      {typing.isOpen && prompt && (
        <Sheet title={prompt.title} onClose={typing.close}>
          <p class="muted">{prompt.formula}</p>
          <TypedRoll onRoll={roll} />
          <Outcomes prompt={prompt} onRoll={roll} />
        </Sheet>
      )}
    </Dock>
  );
}

/**
 * Takes the next d100 in two taps, tens then units; or typed, as a grade, or rolled by the app.
 * @param {object} props
 * @param {import("../../generated/openquest").SkillView} props.test
 * @param {import("../../generated/shared").RunView} props.run
 * @param {boolean} [props.hasMore] whether others roll too
 */
export const RollDock = ({ test: { turn }, run, hasMore }) =>
  turn && !run.is_finished && <Pad key={turn.part} turn={turn} hasMore={hasMore} />;
