import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { useJob } from "../../app/useJob.js";
import { Answer, OddsBar, sayOdds } from "../../ui/Odds.jsx";
import { PlanSheet } from "./PlanSheet.jsx";

/** @import { PlanView } from "../../generated/shared" */

/**
 * The odds of one plan, which opens for editing. Needs the game's job of that name, and its
 * `edited_plan`.
 * @param {{job: "everyone_tests" | "best_plan"}} props
 */
export function PlanOdds({ job: name }) {
  const job = useJob(name);
  const [isOpen, setOpen] = useState(false);
  const title = name === "best_plan" ? "Best plan found" : "If everyone tests";
  return (
    <>
      <Answer job={job} say={sayOdds} height={5.5}>
        {(/** @type {PlanView} */ { odds, assists }) => (
          <button type="button" class="plan-odds" onClick={() => setOpen(true)}>
            <span class="line">
              <span class="grow field-label">
                {title}
                {assists > 0 && `, with ${assists} ${assists === 1 ? "assist" : "assists"}`}
              </span>
              <ChevronRight class="muted" size={18} />
            </span>
            <OddsBar odds={odds} />
          </button>
        )}
      </Answer>
      {isOpen && job.result && (
        <PlanSheet title={title} plan={job.result} onClose={() => setOpen(false)}>
          {name === "best_plan"
            ? "The search is bounded, so a better plan may exist."
            : "In seat order, each hero takes their best choice left."}
        </PlanSheet>
      )}
    </>
  );
}
