import { Check, Pencil, Plus } from "lucide-preact";
import { move, tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { isGoing } from "../../features/run/isGoing.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Card, Columns, Dock } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { ChallengeCard } from "./ChallengeCard.jsx";
import { CohortCard, Pools } from "./CohortCard.jsx";
import { DiceTable } from "./DiceTable.jsx";
import { Forecast } from "./Forecast.jsx";
import { RollDock } from "./RollDock.jsx";
import { RollOdds } from "./RollOdds.jsx";
import { ShareDock } from "./ShareDock.jsx";
import { ReadingFields, TestFields } from "./TestFields.jsx";

/** @import { PlayView, RollSetUp, TestView } from "../../generated/relics" */

/** @param {{next: RollSetUp, label?: string}} props */
function NextOdds({ next, label }) {
  return <RollOdds job={useJob("next_roll_odds", { approach: next.approach })} label={label} />;
}

/** @param {{body: PlayView, test: TestView, canChange: boolean}} props */
function TestCard({ body: { next, result, phase }, test, canChange }) {
  const sheet = useSheet();
  if (phase === "dice" && result.length === 0) return null;
  return (
    <Card
      title={test.code}
      action={
        canChange &&
        phase === "test" && (
          <IconButton icon={Pencil} label="Change the Test" onClick={sheet.open} />
        )
      }
    >
      {canChange && next?.purpose === "test" && <NextOdds next={next} />}
      {result.length > 0 && (
        <ul class="working">
          {result.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {sheet.isOpen && (
        <Sheet title="Change the Test" onClose={sheet.close} isTall>
          <TestFields body={test} />
          <ReadingFields body={test} />
        </Sheet>
      )}
    </Card>
  );
}

/** @param {{body: PlayView}} props */
function NextStep({ body }) {
  const { dice, next } = body;
  if (next) return <RollDock body={body} next={next} />;
  if (!dice) return <ShareDock body={body} />;
  return (
    <Dock>
      {dice.side_effects.length > 0 && (
        <p class={`small ${dice.is_disaster ? "warned" : ""}`}>{dice.side_effects.join(" · ")}</p>
      )}
      <Button kind="primary" icon={Check} onClick={() => move("settle")}>
        {dice.consequence}
      </Button>
    </Dock>
  );
}

/** @param {{body: PlayView, run: import("../../generated/shared").RunView}} props */
export function Player({ body, run }) {
  const [isLive, isOpen] = [isGoing(run), !run.is_finished];
  const { next, test, dice } = body;
  const hasForecast = isLive && body.has_forecast;
  const forecast = useJob("run_forecast", hasForecast ? {} : null);
  return (
    <>
      <Pools body={body} isOpen={isOpen} />
      <Columns
        first={
          <>
            {isLive && body.is_behind && (
              <Notice
                isWarning
                actions={<Button onClick={() => move("catch_up")}>Bring them in</Button>}
              >
                Stress or the pools have changed outside this run.
              </Notice>
            )}
            {dice && <DiceTable table={dice} isLocked={!isLive} />}
            {body.warnings.map((line) => (
              <Notice key={line} isWarning>
                {line}
              </Notice>
            ))}
            {test && <TestCard body={body} test={test} canChange={isLive} />}
            {body.challenges.map((row) => (
              <ChallengeCard
                key={row.view.challenge.id}
                row={row}
                form={body.form}
                canChange={isLive}
              />
            ))}
            {isLive && (next?.purpose === "face" || next?.purpose === "trait") && (
              <Card title="This roll">
                <NextOdds
                  next={next}
                  label={next.purpose === "face" ? "Dice resolved" : undefined}
                />
              </Card>
            )}
          </>
        }
        second={
          <>
            <CohortCard body={body} isOpen={isOpen} />
            {hasForecast && <Forecast title="From here" job={forecast} />}
            {isLive && body.phase === "cohort" && (
              <div class="buttons">
                {!test && (
                  <Button icon={Plus} onClick={() => tool("add_challenge")}>
                    Add a Challenge
                  </Button>
                )}
                <Button onClick={() => move("end_turn")}>Skip to the Challenges</Button>
                <Button onClick={() => move("withdraw")}>End the scene here</Button>
              </div>
            )}
          </>
        }
      />
      {isLive && <NextStep body={body} />}
    </>
  );
}
