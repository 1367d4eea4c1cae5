import { Pencil, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { move, set } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { isGoing } from "../../features/run/isGoing.js";
import { RollPad } from "../../features/run/RollPad.jsx";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chart } from "../../ui/Chart.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card, Columns, Dock } from "../../ui/Layout.jsx";
import { Answer, ExactOdds, OddsBar } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { PairFields, TargetField, TypicalFields } from "./RollFields.jsx";

/** @import { GroupOddsView, GroupTestView, Taker } from "../../generated/mcdm_playtest" */
/** @import { Job } from "../../app/useJob.js" */

/** @param {{body: GroupTestView, job: Job<GroupOddsView>, action?: import("preact").ComponentChildren}} props */
function OddsCard({ body, job, action }) {
  const name = body.takers.find((taker) => taker.id === body.hero)?.name;
  return (
    <Card title={body.is_single && name ? `${body.title}: ${name}` : body.title} action={action}>
      {body.hero && (
        <Answer job={job} height={12.5}>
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
        <TypicalFields form={form} typical={test.typical} />
      )}
    </>
  );
}

/** @param {{body: GroupTestView, job: Job<GroupOddsView>, onAdjust?: (id: string) => void}} props */
function Takers({ body, job, onAdjust }) {
  /** @param {Taker} taker */
  const detail = ({ id, formula, is_out, fails_alone }) => {
    const alone = job.result?.alone[id];
    if (is_out) return "Sitting out";
    return [formula, alone && `${alone} alone`, fails_alone && "fails"].filter(Boolean).join(" · ");
  };
  return (
    <Card title="Heroes" isList>
      {body.takers.map((taker) => (
        <Row
          key={taker.id}
          title={taker.name}
          detail={detail(taker)}
          isMuted={taker.is_out}
          isCurrent={taker.id === body.hero && (body.is_single || Boolean(onAdjust))}
          end={taker.result && <b class="figure-value">{taker.result}</b>}
          onClick={taker.is_waiting ? () => setFocus({ hero: taker.id }) : undefined}
        >
          {onAdjust && (taker.is_waiting || taker.is_out) && (
            <IconButton
              icon={SlidersHorizontal}
              label={`Adjust ${taker.name}`}
              onClick={() => onAdjust(taker.id)}
            />
          )}
        </Row>
      ))}
    </Card>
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
            <Takers body={body} job={job} />
            {job.result && <ExactOdds odds={job.result.odds} />}
          </>
        }
      />
      <SceneDock />
    </>
  );
}

/** @param {{body: GroupTestView, taker: Taker, onClose: () => void}} props */
function AdjustSheet({ body, taker: { id: hero, name, attempt, is_out }, onClose }) {
  return (
    <Sheet title={name} onClose={onClose}>
      {!body.is_single && (
        <Toggle
          label="Takes part"
          value={!is_out}
          onChange={(isIn) => move("sit_out", { hero, is_out: !isIn })}
        />
      )}
      {!is_out &&
        /** @type {const} */ (["bonus", "boons", "banes"]).map((part) => (
          <Stepper
            key={part}
            bounds={body.form.bounds[part]}
            value={attempt[part]}
            onChange={(value) => move("adjust", { hero, [part]: value }, { hero })}
          />
        ))}
    </Sheet>
  );
}

/** @param {{body: GroupTestView}} props */
function NextRoll({ body: { prompt, hero, is_single, near_miss } }) {
  if (prompt) {
    return (
      <Dock>
        <p>
          <strong>{prompt.title}</strong> <span class="muted">{prompt.formula}</span>
        </p>
        <RollPad prompt={prompt} onRoll={(called) => move("roll", { hero, called })}>
          {!is_single && <Button onClick={() => move("roll_the_rest")}>Roll all</Button>}
        </RollPad>
      </Dock>
    );
  }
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
  const [adjustedId, setAdjustedId] = useState("");
  const adjusted = body.takers.find((taker) => taker.id === adjustedId);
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
        second={<Takers body={body} job={job} onAdjust={canChange ? setAdjustedId : undefined} />}
      />
      {isGoing(run) && <NextRoll body={body} />}
      {changing.isOpen && (
        <Sheet title="Change the Test" onClose={changing.close} isTall>
          <TestFields body={body} />
        </Sheet>
      )}
      {adjusted && <AdjustSheet body={body} taker={adjusted} onClose={() => setAdjustedId("")} />}
    </>
  );
}
