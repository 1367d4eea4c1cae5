// The test of a hero whose scores are unknown.

import { set } from "../../app/actions.js";
import { Stepper } from "../../ui/Stepper.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { signed } from "../../ui/text.js";

/** @typedef {{bonus: number, is_skilled: boolean}} Typical */

/** @param {Typical} typical */
export const typicalLine = ({ bonus, is_skilled }) =>
  `${signed(bonus)}, ${is_skilled ? "a skill" : "no skill"}`;

/** @param {{bounds: import("../../generated/shared").Bounds, typical: Typical}} props */
export function TypicalFields({ bounds, typical }) {
  return (
    <>
      <Stepper
        bounds={bounds}
        label="Typical characteristic"
        value={typical.bonus}
        onChange={set("setup", "typical", "bonus")}
      />
      <Toggle
        label="A skill applies"
        value={typical.is_skilled}
        onChange={set("setup", "typical", "is_skilled")}
      />
    </>
  );
}
