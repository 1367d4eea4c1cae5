import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { Outcomes } from "../../features/run/RollEntry.jsx";
import { Button } from "../../ui/Button.jsx";
import { EntryField } from "../../ui/EntryField.jsx";
import { Dock } from "../../ui/Layout.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";

/** @import { Called } from "../../features/run/RollEntry.jsx" */

const DIGITS = [..."1234567890"];

/** @param {{turn: import("../../generated/openquest").Turn, hasMore?: boolean}} props */
function Pad({ turn: { part, name, arithmetic, prompt }, hasMore }) {
  const [tens, setTens] = useState("");
  const typing = useSheet();
  /** @param {Called} called */
  const roll = (called) => move("roll", { part, called });
  /** @param {string} digit */
  const press = (digit) => {
    setTens(tens ? "" : digit);
    return tens && roll({ dice: tens + digit });
  };
  const rest = hasMore && <Button onClick={() => move("roll_the_rest")}>Roll all</Button>;
  return (
    <Dock>
      <p class="small">
        <strong>{name}</strong> <span class="muted">{arithmetic}</span>
      </p>
      {prompt ? (
        <>
          <fieldset class="digit-pad">
            <legend class="unseen">{tens ? "The units die" : "The tens die"}</legend>
            {DIGITS.map((digit) => (
              <Button key={digit} kind={tens ? "primary" : "plain"} onClick={() => press(digit)}>
                {tens ? tens + digit : `${digit}0`}
              </Button>
            ))}
          </fieldset>
          <div class="buttons buttons-tight">
            {tens ? (
              <Button onClick={() => setTens("")}>Back to the tens</Button>
            ) : (
              <>
                <Button onClick={typing.open}>Type</Button>
                <Button onClick={() => roll({})}>Roll</Button>
                {rest}
              </>
            )}
          </div>
        </>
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
          <EntryField
            label="The roll"
            placeholder="1 to 100, or 00"
            button="Enter"
            onSubmit={(dice) => roll({ dice })}
          />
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
