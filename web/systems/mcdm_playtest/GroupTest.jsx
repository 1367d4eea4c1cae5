import { move, set } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { TypicalFields } from "../../features/party/TypicalFields.jsx";
import { RollDock } from "../../features/run/RollCall.jsx";
import { RollCallEditor, RollCallPlayer } from "../../features/run/RollCallScreens.jsx";
import { Button } from "../../ui/Button.jsx";
import { Chart } from "../../ui/Chart.jsx";
import { Dock } from "../../ui/Layout.jsx";
import { Answer, OddsBar, sayOdds } from "../../ui/Odds.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { PairFields, TargetField } from "./RollFields.jsx";

/** @import { GroupOddsView, GroupTestView } from "../../generated/mcdm_playtest" */

/** @param {{body: GroupTestView}} props */
function TestFields({ body: { test, form } }) {
  return (
    <>
      <TargetField form={form} value={test.tn} onChange={set("setup", "tn")} />
      <PairFields form={form} value={test} setter={(field) => set("setup", field)} isOptional />
      <Stepper bounds={form.bounds.boons} value={test.boons} onChange={set("setup", "boons")} />
      <Stepper bounds={form.bounds.banes} value={test.banes} onChange={set("setup", "banes")} />
      {(form.has_unscored || !test.characteristic) && (
        <TypicalFields bounds={form.bounds.bonus} typical={test.typical} />
      )}
    </>
  );
}

/**
 * @param {GroupTestView} body
 * @param {string} name of the job that gives the odds
 */
function useParts(body, name) {
  const job = useJob(name, body.hero ? { hero: body.hero } : null);
  const picture = (
    <Answer job={job} say={sayOdds} height={12.5}>
      {(/** @type {GroupOddsView} */ { odds, chart }) => (
        <>
          <Chart chart={chart} label={body.is_single ? "Result" : "Sum of the results"} />
          <OddsBar odds={odds} />
        </>
      )}
    </Answer>
  );
  return { body, chances: job.result, picture, fields: <TestFields body={body} /> };
}

/** @param {{body: GroupTestView}} props */
export const GroupEditor = ({ body }) => <RollCallEditor {...useParts(body, "odds")} />;

/** @param {{body: GroupTestView}} props */
function NextRoll({ body }) {
  const { prompt, near_miss } = body;
  if (prompt) return <RollDock body={body} prompt={prompt} />;
  if (near_miss.length === 0) return null;
  return (
    <Dock>
      <p>
        <strong>A near miss.</strong> You may let all but the lowest result succeed.
      </p>
      <div class="buttons">
        {near_miss.map(({ value, label }) => (
          <Button key={value} kind="primary" onClick={() => move("decide", { fails: value })}>
            Only {label} fails
          </Button>
        ))}
        <Button onClick={() => move("decide", { fails: null })}>All fail</Button>
      </div>
    </Dock>
  );
}

/** @param {{body: GroupTestView, run: import("../../generated/shared").RunView}} props */
export const GroupPlayer = ({ body, run }) => (
  <RollCallPlayer
    {...useParts(body, "run_odds")}
    run={run}
    noun="Test"
    adjustable={["bonus", "boons", "banes"]}
    dock={<NextRoll body={body} />}
  />
);
