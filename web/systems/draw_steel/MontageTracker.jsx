import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { isGoing } from "../../features/run/isGoing.js";
import { AssistButton, drafting, TurnDock } from "../../features/turn_tests/TurnDock.jsx";
import { TurnTracker } from "../../features/turn_tests/TurnTracker.jsx";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { PARTS } from "./MontageEditor.jsx";
import { CharacteristicField, DifficultyField, EdgeFields, SkillField } from "./RollFields.jsx";
import { Counters, Reroll } from "./Stakes.jsx";

/** @import { MontageTrackerView, RollForm, WayView } from "../../generated/draw_steel" */
/** @import { Bounds, RunView, TurnView } from "../../generated/shared" */
/** @typedef {{turn: TurnView, way: WayView, form: RollForm}} Props */

/**
 * @param {TurnView} turn
 * @param {string | null} skill
 * @param {boolean} is_skilled
 */
const pickSkill = ({ hero, draft }, skill, is_skilled = Boolean(skill)) =>
  setFocus({ hero, draft: { ...draft, skill, is_skilled } });

/** @param {Props} props what is most often changed, without opening anything */
function Choices({ turn, way, form }) {
  const { draft, attempt } = turn;
  return (
    <>
      {way.notes && <p class="scene-notes">{way.notes}</p>}
      {!draft.approach && !draft.target && (
        <DifficultyField
          form={form}
          value={attempt.difficulty}
          onChange={drafting(turn)("difficulty")}
        />
      )}
      {!draft.approach && way.has_scores && (
        <CharacteristicField
          form={form}
          value={way.characteristic}
          onChange={drafting(turn)("characteristic")}
        />
      )}
      {way.skills.length > 0 && (
        <ChipGroup label="Skill">
          {way.skills.map(({ name, is_spent }) => (
            <Chip
              key={name}
              isOn={name === way.skill}
              isSpent={is_spent}
              onClick={() => pickSkill(turn, name === way.skill ? "" : name)}
            >
              {name}
            </Chip>
          ))}
        </ChipGroup>
      )}
    </>
  );
}

/** @param {Props} props */
function Details({ turn, way, form }) {
  const { draft, attempt } = turn;
  const setter = drafting(turn);
  return (
    <>
      {!draft.target && (
        <DifficultyField form={form} value={attempt.difficulty} onChange={setter("difficulty")} />
      )}
      <EdgeFields form={form} value={draft} setter={setter} />
      <CharacteristicField
        form={form}
        value={way.characteristic}
        onChange={setter("characteristic")}
      />
      <Stepper
        bounds={form.bounds.score}
        label="Its score"
        value={way.score}
        onChange={setter("score")}
      />
      {!draft.target && (
        <Toggle
          label="A skill applies"
          value={way.is_skilled}
          onChange={(isOn) => pickSkill(turn, "", isOn)}
        />
      )}
      <SkillField form={form} value={way.skill} onChange={(skill) => pickSkill(turn, skill)} />
    </>
  );
}

/** @param {{turn: TurnView, bounds: Bounds}} props a turn with no roll */
function NoRollButton({ turn: { hero, prompt }, bounds }) {
  const sheet = useSheet();
  const [count, setCount] = useState(/** @type {number | string} */ (bounds.min));
  return (
    <>
      <Button onClick={sheet.open}>Other</Button>
      {sheet.isOpen && (
        <Sheet title={`${prompt.title} does not roll`} onClose={sheet.close}>
          <p class="small muted">An ability or an item can earn successes outright.</p>
          <Stepper bounds={bounds} value={count} onChange={setCount} />
          <div class="buttons">
            <Button
              kind="good"
              onClick={() => sheet.closeAfter(move("grant", { is_success: true, count, hero }))}
            >
              Grant
            </Button>
            <Button onClick={() => sheet.closeAfter(move("pass_turn", { hero }))}>Pass</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}

/** @param {{body: MontageTrackerView, turn: TurnView, way: WayView, chance: string}} props */
function MontageDock({ body: { setup, seats }, turn, way, chance }) {
  const aim = drafting(turn)("target");
  return (
    <TurnDock
      turn={turn}
      chance={chance}
      noun="test"
      details={<Details turn={turn} way={way} form={setup.form} />}
    >
      {() =>
        turn.draft.target ? (
          <Button onClick={() => aim("")}>Cancel</Button>
        ) : (
          <>
            <AssistButton
              turn={turn}
              seats={seats}
              hint={(hasActed) => (hasActed ? "In a later round" : "On their next test")}
              onPick={aim}
            />
            <NoRollButton turn={turn} bounds={setup.bounds.granted} />
          </>
        )
      }
    </TurnDock>
  );
}

/** @param {{body: MontageTrackerView, run: RunView}} props */
export function MontageTracker({ body, run }) {
  const { way, twists, stakes } = body;
  return (
    <TurnTracker
      body={body}
      run={run}
      parts={PARTS}
      afterTally={!run.is_finished && <Reroll stakes={stakes} />}
      renderChoices={(turn) => way && <Choices turn={turn} way={way} form={body.setup.form} />}
      renderDock={(turn, chance) =>
        way && <MontageDock body={body} turn={turn} way={way} chance={chance} />
      }
    >
      {isGoing(run) && twists.length > 0 && (
        <Card title="Twists" isList>
          {twists.map(({ id, title, detail }) => (
            <Row key={id} title={title} detail={detail}>
              <Button label={`Reveal ${title}`} onClick={() => move("reveal", { twist: id })}>
                Reveal
              </Button>
            </Row>
          ))}
        </Card>
      )}
      {!run.is_finished && <Counters stakes={stakes} />}
    </TurnTracker>
  );
}
