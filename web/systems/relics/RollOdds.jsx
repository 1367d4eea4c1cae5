import { Answer, OddsBar, sayOdds } from "../../ui/Odds.jsx";
import { ChanceColumns } from "./ChanceColumns.jsx";

/** @import { RollOdds as Odds } from "../../generated/relics" */

/** @param {{job: import("../../app/useJob.js").Job<Odds>, label?: string}} props */
export function RollOdds({ job, label = "Successes" }) {
  /** @param {{means: string[]}} answer */
  const average = ({ means }) => `${label}. On average ${means.join(" and ")}`;
  return (
    <Answer job={job} say={(answer) => sayOdds(answer) || average(answer)} height={6}>
      {({ successes, odds, readings, means }) => (
        <>
          {odds.length > 0 && <OddsBar odds={odds} />}
          <ChanceColumns label={average({ means })} chances={successes} />
          {readings.map((each) => (
            <p key={each.label} class="line small">
              <span class="grow">{each.label}</span> <strong>{each.text}</strong>
            </p>
          ))}
        </>
      )}
    </Answer>
  );
}
