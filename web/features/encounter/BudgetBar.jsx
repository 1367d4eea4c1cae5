import { useAnnouncement } from "../../ui/announcements.js";
import { Figures } from "../../ui/Figures.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";

/** @import { BudgetView } from "../../generated/shared" */

/** @param {{budget: BudgetView, showsAim?: boolean}} props */
export function BudgetBar({ budget, showsAim = true }) {
  useAnnouncement(`${budget.difficulty}.`);
  return (
    <div class="budget">
      <p class="budget-title">
        <strong class={`heat-${budget.heat}`}>{budget.difficulty}</strong>{" "}
        {showsAim && <span class="muted">{budget.aim}</span>}
      </p>
      <ol class="bands" aria-label="Points in each band">
        {budget.bands.map(({ label, span, heat, filled, is_current }) => (
          <li key={label} class={`band heat-${heat}`} aria-current={is_current}>
            <span class="band-bar">
              <span style={{ width: `${filled * 100}%` }} />
            </span>
            <span>{label}</span> <b>{span}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {{budget: BudgetView, showsAim?: boolean}} props */
export function BudgetCard({ budget, showsAim }) {
  return (
    <Card>
      <BudgetBar budget={budget} showsAim={showsAim} />
      <Figures figures={budget.figures} />
      {budget.warnings.map((warning) => (
        <Notice key={warning} isWarning>
          {warning}
        </Notice>
      ))}
      {showsAim !== false && budget.advice.length > 0 && <Notice>{budget.advice.join(" ")}</Notice>}
    </Card>
  );
}
