import { Pencil } from "lucide-preact";
import { move, set } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { TypicalFields } from "../../features/party/TypicalFields.jsx";
import { isGoing } from "../../features/run/isGoing.js";
import { RollDock, Takers } from "../../features/run/RollCall.jsx";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chart } from "../../ui/Chart.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card, Columns, Dock } from "../../ui/Layout.jsx";
import { Answer, ExactOdds, OddsBar, sayOdds } from "../../ui/Odds.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { PairFields, TargetField } from "./RollFields.jsx";

/** @import { GroupOddsView, GroupTestView } from "../../generated/mcdm_playtest" */
/** @import { Job } from "../../app/useJob.js" */

const PARTS = ["bonus", "boons", "banes"];

/** @param {{body: GroupTestView, job: Job<GroupOddsView>, action?: import("preact").ComponentChildren}} props */
function OddsCard({ body, job, action }) {
  const name = body.takers.find((taker) => taker.id === body.hero)?.name;
  return (
    <Card title={body.is_single && name ? `${body.title}: ${name}` : body.title} action={action}>
      {body.hero && (
        <Answer job={job} say={sayOdds} height={12.5}>
          {({ odds, chart }) => (
            <>
              <Chart chart={chart} label={body.is_single ? "Result" : "Sum of the results"} />
              <OddsBar odds={odds} />
            </>
          )}
        </Answer>
      )}
      <Figures figures={body.figures} />
    </Card>
  );
}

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

/** @param {{body: GroupTestView}} props */
export function GroupEditor({ body }) {
  const job = useJob("odds", { hero: body.hero });
  return (
    <>
      <Columns
        first={
          <>
            <OddsCard body={body} job={job} />
            <Card>
              <TestFields body={body} />
            </Card>
          </>
        }
        second={
          <>
            <Takers body={body} alone={job.result?.alone} />
            {job.result && <ExactOdds odds={job.result.odds} />}
          </>
        }
      />
      <SceneDock />
    </>
  );
}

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
export function GroupPlayer({ body, run }) {
  const job = useJob("run_odds", body.hero ? { hero: body.hero } : null);
  const changing = useSheet();
  const canChange = isGoing(run) && body.prompt !== null;
  return (
    <>
      <Columns
        first={
          <OddsCard
            body={body}
            job={job}
            action={
              canChange && (
                <IconButton icon={Pencil} label="Change the Test" onClick={changing.open} />
              )
            }
          />
        }
        second={
          <Takers
            body={body}
            alone={job.result?.alone}
            adjustable={canChange ? PARTS : undefined}
          />
        }
      />
      {isGoing(run) && <NextRoll body={body} />}
      {changing.isOpen && (
        <Sheet title="Change the Test" onClose={changing.close} isTall>
          <TestFields body={body} />
        </Sheet>
      )}
    </>
  );
}
