// The three ways to give a real roll: its outcome, its total, or its dice.

import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { EntryField } from "../../ui/EntryField.jsx";

/** @typedef {{outcome?: string, total?: number | string, dice?: string | number[]}} Called */
/** @typedef {{prompt: import("../../generated/shared").RollPrompt, onRoll: (called: Called) => unknown}} Props */

/** @param {Props} props */
export function Outcomes({ prompt, onRoll }) {
  if (prompt.outcomes.length === 0) return null;
  return (
    <div class="buttons outcomes">
      {prompt.outcomes.map(({ value, label, good, hint }) => (
        <Button
          key={value}
          kind={good ? "good" : "bad"}
          icon={hint ? undefined : good ? Check : X}
          onClick={() => onRoll({ outcome: value })}
        >
          {label} {hint && <small>{hint}</small>}
        </Button>
      ))}
    </div>
  );
}

/** @param {Props} props */
export function TotalEntry({ prompt, onRoll }) {
  return (
    <>
      <EntryField label="Any other total" button="Enter" onSubmit={(total) => onRoll({ total })} />
      {prompt.naturals && (
        <Outcomes prompt={{ ...prompt, outcomes: prompt.naturals }} onRoll={onRoll} />
      )}
      <div class="keypad">
        {prompt.totals.map((total) => (
          <Button key={total} onClick={() => onRoll({ total })}>
            {total}
          </Button>
        ))}
      </div>
    </>
  );
}

/** @param {Props} props it is sent as soon as every die has a face */
export function DiceEntry({ prompt, onRoll }) {
  const [faces, setFaces] = useState(prompt.dice.map(() => 0));
  /** @param {number[]} dice */
  const pick = (dice) => {
    setFaces(dice);
    if (dice.every(Boolean)) onRoll({ dice });
  };
  return (
    <>
      <EntryField
        label="Type the dice"
        placeholder={prompt.dice.map((die) => `d${die.sides}`).join(" ")}
        button="Enter"
        onSubmit={(dice) => onRoll({ dice })}
      />
      {prompt.dice.map(({ sides, label }, at) => (
        <ChipGroup key={at} label={`Die ${at + 1}: ${label}`} layout="faces">
          {Array.from({ length: sides }, (_, below) => below + 1).map((face) => (
            <Chip key={face} isOn={faces[at] === face} onClick={() => pick(faces.with(at, face))}>
              {face}
            </Chip>
          ))}
        </ChipGroup>
      ))}
    </>
  );
}
