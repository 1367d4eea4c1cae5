import { move, set } from "../../app/actions.js";
import { TypicalFields, typicalLine } from "../../features/party/TypicalFields.jsx";
import { AssistButton, drafting, TurnDock } from "../../features/turn_tests/TurnDock.jsx";
import { TurnTestEditor } from "../../features/turn_tests/TurnTestEditor.jsx";
import { Epilogues, Options } from "../../features/turn_tests/TurnTestFields.jsx";
import { TurnTracker } from "../../features/turn_tests/TurnTracker.jsx";
import { Button } from "../../ui/Button.jsx";
import { Fold } from "../../ui/Layout.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { PairFields, TargetField } from "./RollFields.jsx";

/** @import { RollForm } from "../../generated/mcdm_playtest" */
/** @import { RunView, TurnTestView, TurnTrackerView, TurnView } from "../../generated/shared" */

const SWITCHES = /** @type {const} */ ([
  ["more_failures", "Forgiving", "The Failure Limit is half the Success Limit"],
  ["more_time", "Unhurried", "The Timer is half the Success Limit"],
  ["allows_repeats", "Allow repeats", "A hero may use a characteristic and skill again"],
]);

/** @param {{body: TurnTestView}} props */
function FinePrint({ body }) {
  const {
    test: { typical, victories },
    form,
    bounds,
  } = body;
  return (
    <>
      <Fold
        title="Typical Test"
        note={`${typicalLine(typical)}, TN ${form.target_numbers[typical.tn] ?? typical.tn}`}
      >
        <p class="small muted">
          For heroes with no scores, and turns with no listed approach left.
        </p>
        <TypicalFields bounds={form.bounds.bonus} typical={typical} />
        <TargetField form={form} value={typical.tn} onChange={set("setup", "typical", "tn")} />
      </Fold>
      <Options body={body} switches={SWITCHES} />
      <Epilogues body={body}>
        <Stepper bounds={bounds.victories} value={victories} onChange={set("setup", "victories")} />
      </Epilogues>
    </>
  );
}

/** @type {import("../../features/turn_tests/types.js").TurnTestParts} */
const PARTS = {
  list: {
    field: "approaches",
    title: "Approaches",
    one: "Approach",
    name: "Obstacle",
    add: "Add an approach",
    unscored: "In the odds, a hero with no scores makes the typical Test instead.",
  },
  used: "Pairs used",
  ApproachFields: ({ form, approach, setter }) => (
    <>
      <TargetField form={form} value={approach.tn} onChange={setter("tn")} />
      <PairFields form={form} value={approach} setter={setter} />
    </>
  ),
  FinePrint,
};

/** @param {{turn: TurnView, form: RollForm}} props */
function Details({ turn, form }) {
  const { draft, attempt } = turn;
  const setter = drafting(turn);
  const named = Object.keys(form.target_numbers).find(
    (name) => form.target_numbers[name] === attempt.tn,
  );
  return (
    <>
      <TargetField
        form={form}
        value={named ?? attempt.tn}
        onChange={(tn) => setter("tn")(form.target_numbers[String(tn)] ?? tn)}
      />
      {!draft.approach && <PairFields form={form} value={draft} setter={setter} isOptional />}
      <Stepper bounds={form.bounds.bonus} value={attempt.bonus} onChange={setter("bonus")} />
      <Stepper
        bounds={form.bounds.boons}
        label="Extra boons"
        value={draft.boons}
        onChange={setter("boons")}
      />
      <Stepper bounds={form.bounds.banes} value={draft.banes} onChange={setter("banes")} />
    </>
  );
}

/** @param {{body: TurnTestView}} props */
export const ComplexEditor = ({ body }) => <TurnTestEditor body={body} parts={PARTS} />;

/** @param {{body: TurnTrackerView, run: RunView}} props */
export function ComplexTracker({ body, run }) {
  return (
    <TurnTracker
      body={body}
      run={run}
      parts={PARTS}
      renderDock={(turn, chance) => (
        <TurnDock
          turn={turn}
          chance={chance}
          noun="Test"
          details={<Details turn={turn} form={body.setup.form} />}
        >
          {(take) => (
            <>
              <AssistButton
                turn={turn}
                seats={body.seats}
                hint={(hasActed) =>
                  hasActed ? "A boon in a later round" : "A boon on their next Test"
                }
                onPick={(target) => take("assist", { target })}
              />
              <Button onClick={() => move("pass_turn", { hero: turn.hero })}>Pass</Button>
            </>
          )}
        </TurnDock>
      )}
    />
  );
}
