import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { EntryField } from "../../ui/EntryField.jsx";

/**
 * Every skill and attribute, and a field for one of the table's own.
 * @param {object} props
 * @param {import("../../generated/openquest").SkillForm} props.form
 * @param {string[]} props.picked
 * @param {(skill: string) => unknown} props.onPick
 */
export function SkillChips({ form, picked, onPick }) {
  return (
    <>
      {Object.entries({ Skills: form.skills, Attributes: form.attributes }).map(([label, all]) => (
        <ChipGroup key={label} label={label}>
          {all.map((skill) => (
            <Chip key={skill} isOn={picked.includes(skill)} onClick={() => onPick(skill)}>
              {skill}
            </Chip>
          ))}
        </ChipGroup>
      ))}
      <EntryField label="Another skill" button="Use" onSubmit={onPick} />
    </>
  );
}
