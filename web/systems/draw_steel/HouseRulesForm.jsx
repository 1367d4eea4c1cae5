import { set } from "../../app/actions.js";
import { Rules } from "../../ui/Rules.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { HouseRules, PartyForm } from "../../generated/draw_steel" */

/** @param {{rules: HouseRules, form: PartyForm}} props */
export function HouseRulesForm({ rules, form }) {
  return (
    <>
      <Rules rules={form.standing} />
      {Object.entries(rules).map(([name, value]) => (
        <Stepper
          key={name}
          bounds={form.bounds[name]}
          value={value}
          onChange={set("rules", name)}
        />
      ))}
    </>
  );
}
