// The fields that describe a Test, wherever one is set up.

import { Chip, ChipGroup, Chips } from "../../ui/Chips.jsx";
import { EntryField } from "../../ui/EntryField.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { RollForm } from "../../generated/mcdm_playtest" */

/**
 * @param {object} props
 * @param {RollForm} props.form
 * @param {{characteristic: string | null, skill: string}} props.value
 * @param {(field: string) => (value: unknown) => unknown} props.setter
 * @param {boolean} [props.isOptional]
 */
export function PairFields({ form, value: { characteristic, skill }, setter, isOptional }) {
  const usual = form.usual_skills[characteristic ?? ""] ?? [];
  const skills = [...new Set([...usual, skill, ...form.skills])].filter(Boolean);
  return (
    <>
      <Chips
        label="Characteristic"
        layout="thirds"
        choices={form.characteristics}
        value={characteristic}
        onChange={(next) =>
          setter("characteristic")(isOptional && next === characteristic ? null : next)
        }
      />
      {characteristic && (
        <>
          <ChipGroup label="Skill">
            {["", ...skills].map((each) => (
              <Chip key={each} isOn={each === skill} onClick={() => setter("skill")(each)}>
                {each || "None"}
              </Chip>
            ))}
          </ChipGroup>
          <EntryField label="Another skill" button="Use" onSubmit={setter("skill")} />
        </>
      )}
    </>
  );
}

/** @param {{form: RollForm, value: string | number, onChange: (value: unknown) => unknown}} props */
export function TargetField({ form, value, onChange }) {
  return (
    <>
      <Chips
        label="Difficulty"
        layout="even"
        choices={form.targets}
        value={value}
        onChange={onChange}
      />
      <Stepper
        bounds={form.bounds.tn}
        label="TN"
        value={form.target_numbers[value] ?? value}
        onChange={onChange}
      />
    </>
  );
}
