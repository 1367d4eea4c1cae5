import { move, set } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { TypicalFields } from "../../features/party/TypicalFields.jsx";
import { RollDock } from "../../features/run/RollCall.jsx";
import { RollCallEditor, RollCallPlayer } from "../../features/run/RollCallScreens.jsx";
import { useAnnouncement } from "../../ui/announcements.js";
import { Button } from "../../ui/Button.jsx";
import { OddsBar, sayOdds } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { CharacteristicField, DifficultyField, EdgeFields, SkillField } from "./RollFields.jsx";
import { Counters, Reroll } from "./Stakes.jsx";
import "./tests.css";

/** @typedef {{body: import("../../generated/draw_steel").GroupTestView}} Props */

/** @param {Props} props */
function Odds({ body }) {
  useAnnouncement(sayOdds(body));
  return (
    <div class="test-odds">
      <OddsBar odds={body.odds} />
    </div>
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

/** @param {Props["body"]} body */
const parts = (body) => ({
  body,
  chances: body,
  picture: <Odds body={body} />,
  fields: <TestFields body={body} />,
});

/** @param {Props} props */
export const GroupEditor = ({ body }) => <RollCallEditor {...parts(body)} />;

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
export const GroupPlayer = ({ body, run }) => (
  <RollCallPlayer
    {...parts(body)}
    run={run}
    noun="test"
    adjustable={["bonus", "edges", "banes"]}
    above={
      <>
        {body.may_take_banes && (
          <Button onClick={() => move("take_banes")}>A bane each, instead of Malice</Button>
        )}
        <Reroll stakes={body.stakes} />
      </>
    }
    below={<Counters stakes={body.stakes} />}
    dock={body.prompt && <NextRoll body={body} prompt={body.prompt} />}
  />
);
