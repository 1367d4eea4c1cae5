import { setFocus } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { ExactOdds } from "../../ui/Odds.jsx";
import { Advice } from "./Advice.jsx";
import { ChallengeFields } from "./ChallengeFields.jsx";
import { Forecast } from "./Forecast.jsx";
import { NotationButton } from "./NotationSheet.jsx";
import { RollOdds } from "./RollOdds.jsx";
import { ReadingFields, TestFields } from "./TestFields.jsx";

const EXAMPLE = `Test Sparrow 5
• Target: 3
• 1-2: A hint
• 3+: The whole story
• Each success: a favour
• Each unresolved die: 1 Stress
• Rolled by: one PC
Escalates to Guards: Minor Venger 4`;

/** @param {{body: import("../../generated/relics").TestView}} props */
export function TestEditor({ body }) {
  const { test, code, escalation, pcs, pc, form } = body;
  const odds = useJob("reading_odds", { approach: { leader: pc } });
  const forecast = useJob("escalation_forecast", escalation && {});
  return (
    <>
      <Columns
        first={
          <>
            <Card title={test.name ? `${test.name}: ${code}` : code}>
              {pcs.length > 1 && (
                <Chips
                  label="Odds for"
                  choices={pcs}
                  value={pc}
                  onChange={(leader) => setFocus({ leader })}
                />
              )}
              <RollOdds job={odds} />
            </Card>
            <Advice lines={body.advice} />
            <Card>
              <TestFields body={body} />
            </Card>
          </>
        }
        second={
          <>
            <Card title="Reading the result">
              <ReadingFields body={body} />
            </Card>
            {escalation && (
              <>
                <Card title={`Escalates to ${escalation.label}`}>
                  <ChallengeFields view={escalation} form={form} />
                </Card>
                <Forecast title="If it escalates" job={forecast} />
              </>
            )}
            {odds.result && <ExactOdds odds={[...odds.result.odds, ...odds.result.successes]} />}
          </>
        }
      />
      <SceneDock>
        <NotationButton example={EXAMPLE} />
      </SceneDock>
    </>
  );
}
