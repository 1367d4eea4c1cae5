import { set } from "../../app/actions.js";
import { Chips } from "../../ui/Chips.jsx";
import { Rules } from "../../ui/Rules.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { HouseRules, PartyForm } from "../../generated/openquest" */

/** @param {{rules: HouseRules, form: PartyForm}} props */
export function HouseRulesForm({ rules, form }) {
  return (
    <>
      <Chips
        label="Edition"
        layout="even"
        choices={form.editions}
        value={rules.edition}
        onChange={set("rules", "edition")}
      />
      <Rules rules={form.standing} />
      {Object.entries({ own_step: form.step, own_big_step: form.big_step }).map(([name, value]) => (
        <Stepper
          key={name}
          bounds={form.bounds[name]}
          value={value}
          step={form.increment}
          onChange={set("rules", name)}
        />
      ))}
    </>
  );
}
