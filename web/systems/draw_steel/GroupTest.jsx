import { Pencil } from "lucide-preact";
import { move, set } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { TypicalFields } from "../../features/party/TypicalFields.jsx";
import { isGoing } from "../../features/run/isGoing.js";
import { RollDock, Takers } from "../../features/run/RollCall.jsx";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { useAnnouncement } from "../../ui/announcements.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { ExactOdds, OddsBar, sayOdds } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { CharacteristicField, DifficultyField, EdgeFields, SkillField } from "./RollFields.jsx";
import { Counters, Reroll } from "./Stakes.jsx";
import "./tests.css";

/** @typedef {{body: import("../../generated/draw_steel").GroupTestView}} Props */

const PARTS = ["bonus", "edges", "banes"];

/** @param {Props & {action?: import("preact").ComponentChildren}} props */
function OddsCard({ body: { title, odds, figures, is_single, takers, hero }, action }) {
  const name = is_single && takers.find((taker) => taker.id === hero)?.name;
  useAnnouncement(sayOdds({ odds }));
  return (
    <Card title={name ? `${title}: ${name}` : title} action={action}>
      {odds.length > 0 && (
        <div class="test-odds">
          <OddsBar odds={odds} />
        </div>
      )}
      <Figures figures={figures} />
    </Card>
  );
}

/** @param {Props} props */
function TestFields({ body: { test, form } }) {
  /** @param {string} field */
  const setter = (field) => set("setup", field);
  return (
    <>
      <DifficultyField form={form} value={test.difficulty} onChange={setter("difficulty")} />
      <CharacteristicField
        form={form}
        value={test.characteristic}
        onChange={setter("characteristic")}
      />
      <SkillField form={form} value={test.skill} onChange={setter("skill")} />
      <EdgeFields form={form} value={test} setter={setter} />
      {(form.has_unscored || !test.characteristic) && (
        <TypicalFields bounds={form.bounds.score} typical={test.typical} />
      )}
    </>
  );
}

/** @param {Props} props */
export function GroupEditor({ body }) {
  return (
    <>
      <Columns
        first={
          <>
            <OddsCard body={body} />
            <Card>
              <TestFields body={body} />
            </Card>
          </>
        }
        second={
          <>
            <Takers body={body} alone={body.alone} />
            <ExactOdds odds={body.odds} />
          </>
        }
      />
      <SceneDock />
    </>
  );
}

/** @param {Props & {prompt: import("../../generated/shared").RollPrompt}} props */
function NextRoll({ body, prompt }) {
  const { hero, helper, helpers } = body;
  const picking = useSheet();
  if (helper) {
    return (
      <RollDock
        body={body}
        prompt={prompt}
        onRoll={(called) => move("assist", { hero: helper, target: hero, called }, { hero })}
      >
        <Button onClick={() => setFocus({ hero })}>Cancel</Button>
      </RollDock>
    );
  }
  return (
    <RollDock body={body} prompt={prompt}>
      {helpers.length > 0 && <Button onClick={picking.open}>Assist</Button>}
      {picking.isOpen && (
        <Sheet title={`Who assists ${prompt.title}?`} onClose={picking.close}>
          <p class="small muted">A helper needs a fitting skill that the test is not using.</p>
          <div class="rows">
            {helpers.map(({ value, label }) => (
              <Row
                key={value}
                title={label}
                onClick={() => {
                  picking.close();
                  return setFocus({ hero, helper: value });
                }}
              />
            ))}
          </div>
        </Sheet>
      )}
    </RollDock>
  );
}

/** @param {Props & {run: import("../../generated/shared").RunView}} props */
export function GroupPlayer({ body, run }) {
  const changing = useSheet();
  const prompt = isGoing(run) ? body.prompt : null;
  const change = prompt && (
    <IconButton icon={Pencil} label="Change the test" onClick={changing.open} />
  );
  return (
    <>
      <Columns
        first={
          <>
            {!run.is_finished && <Reroll stakes={body.stakes} />}
            <OddsCard body={body} action={change} />
            <Takers body={body} alone={body.alone} adjustable={prompt ? PARTS : undefined} />
          </>
        }
        second={
          !run.is_finished && (
            <Counters stakes={body.stakes}>
              {body.may_take_banes && (
                <Button onClick={() => move("take_banes")}>A bane each, instead of Malice</Button>
              )}
            </Counters>
          )
        }
      />
      {prompt && <NextRoll body={body} prompt={prompt} />}
      {changing.isOpen && (
        <Sheet title="Change the test" onClose={changing.close} isTall>
          <TestFields body={body} />
        </Sheet>
      )}
    </>
  );
}
