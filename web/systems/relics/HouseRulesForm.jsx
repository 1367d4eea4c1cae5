import { set } from "../../app/actions.js";
import { Rules } from "../../ui/Rules.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { Toggle } from "../../ui/Toggle.jsx";

/** @import { CohortForm, HouseRules } from "../../generated/relics" */

/** @param {{rules: HouseRules, form: CohortForm}} props */
export function HouseRulesForm({ rules: { is_plain, ...numbers }, form: { fields, standing } }) {
  return (
    <>
      <Rules rules={standing} />
      <Toggle
        label="Plain scoring"
        hint="5 or more is one success, and nothing else counts"
        value={is_plain}
        onChange={set("rules", "is_plain")}
      />
      {Object.entries(numbers).map(([key, value]) => (
        <Stepper key={key} bounds={fields.bounds[key]} value={value} onChange={set("rules", key)} />
      ))}
    </>
  );
}
