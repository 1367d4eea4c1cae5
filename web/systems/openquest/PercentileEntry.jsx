// The ways to give a d100: two taps, tens then units, or typed.

import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { EntryField } from "../../ui/EntryField.jsx";

/** @typedef {{onRoll: (called: import("../../features/run/RollEntry.jsx").Called) => unknown}} Props */

const DIGITS = [..."1234567890"];

/** @param {Props & {children: import("preact").ComponentChildren}} props shown until the first tap */
export function DigitPad({ onRoll, children }) {
  const [tens, setTens] = useState("");
  /** @param {string} digit */
  const press = (digit) => {
    setTens(tens ? "" : digit);
    return tens && onRoll({ dice: tens + digit });
  };
  return (
    <>
      <fieldset class="digit-pad">
        <legend class="unseen">{tens ? "The units die" : "The tens die"}</legend>
        {DIGITS.map((digit) => (
          <Button key={digit} kind={tens ? "primary" : "plain"} onClick={() => press(digit)}>
            {tens ? tens + digit : `${digit}0`}
          </Button>
        ))}
      </fieldset>
      {tens ? <Button onClick={() => setTens("")}>Back to the tens</Button> : children}
    </>
  );
}

/** @param {Props} props */
export const TypedRoll = ({ onRoll }) => (
  <EntryField
    label="The roll"
    placeholder="1 to 100, or 00"
    button="Enter"
    onSubmit={(dice) => onRoll({ dice })}
  />
);

/** @param {Props} props */
export const PercentileEntry = ({ onRoll }) => (
  <DigitPad onRoll={onRoll}>
    <TypedRoll onRoll={onRoll} />
  </DigitPad>
);
