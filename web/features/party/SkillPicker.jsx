import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { EntryField } from "../../ui/EntryField.jsx";

/**
 * Any number of skills, from a list or typed.
 * @param {{known: string[], skills: string[], onChange: (skills: string[]) => unknown}} props
 */
export function SkillPicker({ known, skills, onChange }) {
  /** @param {string} skill */
  const without = (skill) => skills.filter((each) => each.toLowerCase() !== skill.toLowerCase());
  return (
    <>
      <ChipGroup label="Skills">
        {known.map((skill) => {
          const isOn = without(skill).length < skills.length;
          return (
            <Chip
              key={skill}
              isOn={isOn}
              onClick={() => onChange(isOn ? without(skill) : [...skills, skill])}
            >
              {skill}
            </Chip>
          );
        })}
      </ChipGroup>
      <EntryField
        label="Another skill"
        button="Add"
        onSubmit={(skill) => onChange([...without(skill.trim()), skill])}
      />
    </>
  );
}
