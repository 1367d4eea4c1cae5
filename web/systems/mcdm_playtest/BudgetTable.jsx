import { useState } from "preact/hooks";
import { useJob } from "../../app/useJob.js";
import { Answer } from "../../ui/Odds.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { BudgetRow, EncounterView } from "../../generated/mcdm_playtest" */

/** @param {{body: EncounterView, onClose: () => void}} props */
export function BudgetTable({ body, onClose }) {
  const [eds, setEds] = useState(/** @type {number | string} */ (body.eds));
  return (
    <Sheet title="Budget table" onClose={onClose}>
      <Stepper bounds={body.bounds.eds} value={eds} onChange={setEds} />
      <Answer job={useJob("budget_table", { eds })} height={18}>
        {(/** @type {BudgetRow[]} */ rows) => (
          <table class="table">
            <thead>
              <tr>
                <th>EDS</th>
                {body.budget.bands.map(({ label }) => (
                  <th key={label}>{label}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.eds} aria-current={row.eds === Number(eds)}>
                  <th scope="row">{row.eds}</th>
                  {row.spans.map((span) => (
                    <td key={span}>{span}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Answer>
    </Sheet>
  );
}
