import { set } from "../../app/actions.js";
import { Rules } from "../../ui/Rules.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { capital } from "../../ui/text.js";

/** @import { HouseRules, PartyForm } from "../../generated/mcdm_playtest" */

/** @param {{rules: HouseRules, form: PartyForm}} props */
export function HouseRulesForm({ rules: { easy, moderate, hard, ...numbers }, form }) {
  return (
    <>
      <Rules rules={form.standing} />
      {Object.entries(numbers).map(([name, value]) => (
        <Stepper
          key={name}
          bounds={form.bounds[name]}
          value={value}
          onChange={set("rules", name)}
        />
      ))}
      {Object.entries({ easy, moderate, hard }).map(([grade, row]) => (
        <fieldset key={grade} class="field">
          <legend class="field-label">{capital(grade)} Complex Test</legend>
          {Object.entries(row).map(([name, value]) => (
            <Stepper
              key={name}
              bounds={form.bounds[name]}
              value={value}
              onChange={set("rules", grade, name)}
            />
          ))}
        </fieldset>
      ))}
    </>
  );
}
