import { Answer, OddsBar } from "../../ui/Odds.jsx";
import { ChanceColumns } from "./ChanceColumns.jsx";

/** @import { RollOdds as Odds } from "../../generated/relics" */

/** @param {{job: import("../../app/useJob.js").Job<Odds>, label?: string}} props */
export function RollOdds({ job, label = "Successes" }) {
  return (
    <Answer job={job} height={6}>
      {({ successes, odds, readings, means }) => (
        <>
          {odds.length > 0 && <OddsBar odds={odds} />}
          <ChanceColumns
            label={`${label}. On average ${means.join(" and ")}`}
            chances={successes}
          />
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
