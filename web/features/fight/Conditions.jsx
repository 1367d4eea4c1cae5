import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { Chip, ChipGroup, Chips } from "../../ui/Chips.jsx";
import { EntryField } from "../../ui/EntryField.jsx";

/**
 * The conditions on a hero or a unit, and those that can be given.
 * @param {object} props
 * @param {{id: string, conditions: string[]}} props.on
 * @param {string[]} props.offered
 * @param {import("../../generated/shared").Choice[]} [props.durations]
 */
export function Conditions({ on, offered, durations }) {
  const [duration, setDuration] = useState("");
  /** @param {string} name */
  const give = (name) =>
    move("mark", { who: on.id, condition: name && duration ? `${name} (${duration})` : name });
  return (
    <>
      {on.conditions.length > 0 && (
        <ChipGroup label="Has">
          {on.conditions.map((condition) => (
            <Chip
              key={condition}
              isOn
              label={`End ${condition}`}
              onClick={() => move("mark", { who: on.id, condition, is_on: false })}
            >
              <span class="chip-title">
                {condition} <X size={14} />
              </span>
            </Chip>
          ))}
        </ChipGroup>
      )}
      {durations && (
        <Chips
          label="Give a condition"
          layout="even"
          choices={durations}
          value={duration}
          onChange={setDuration}
        />
      )}
      {offered.length > 0 && (
        <ChipGroup label="Conditions" isLabelHidden={Boolean(durations)} layout="thirds">
          {offered.map((name) => (
            <Chip key={name} onClick={() => give(name)}>
              {name}
            </Chip>
          ))}
        </ChipGroup>
      )}
      <EntryField label="Any other condition" button="Give" onSubmit={give} />
    </>
  );
}
