// The fields that describe a test, wherever one is set up.

import { Chips } from "../../ui/Chips.jsx";
import { Select } from "../../ui/Select.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { RollForm } from "../../generated/draw_steel" */
/** @import { Setter } from "../../features/turn_tests/types.js" */

/** @typedef {{form: RollForm, value: string | null, onChange: (value: string | null) => unknown}} Props */

/** @param {Props} props */
export const DifficultyField = ({ form, ...field }) => (
  <Chips label="Difficulty" layout="even" choices={form.difficulties} {...field} />
);

/** @param {Props} props a second tap clears it */
export const CharacteristicField = ({ form, value, onChange }) => (
  <Chips
    label="Characteristic"
    layout="thirds"
    choices={form.characteristics}
    value={value}
    onChange={(next) => onChange(next === value ? null : next)}
  />
);

/** @param {Props} props */
export function SkillField({ form, value, onChange }) {
  const skills = [...new Set(["", ...form.skills, value ?? ""])];
  const choices = skills.map((skill) => ({ value: skill, label: skill || "None named" }));
  return <Select label="Skill" choices={choices} value={value ?? ""} onChange={onChange} />;
}

/** @param {{form: RollForm, value: {edges: number, banes: number}, setter: Setter}} props */
export const EdgeFields = ({ form, value, setter }) => (
  <>
    <Stepper bounds={form.bounds.edges} value={value.edges} onChange={setter("edges")} />
    <Stepper bounds={form.bounds.banes} value={value.banes} onChange={setter("banes")} />
  </>
);
