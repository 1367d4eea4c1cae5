import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { RollPad } from "../../features/run/RollPad.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Dock } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { PairFields, TargetField } from "./RollFields.jsx";

/** @import { RollForm, TrackerView, TurnView } from "../../generated/mcdm_playtest" */

/** @param {{turn: TurnView, form: RollForm, onClose: () => void}} props */
function DetailsSheet({ turn: { hero, draft, attempt, prompt }, form, onClose }) {
  /** @param {string} field */
  const setter = (field) => (/** @type {unknown} */ value) =>
    setFocus({ hero, draft: { ...draft, [field]: value } });
  const named = Object.keys(form.target_numbers).find(
    (name) => form.target_numbers[name] === attempt.tn,
  );
  return (
    <Sheet
      title={`${prompt.title}'s Test`}
      onClose={onClose}
      isTall
      footer={<strong>{prompt.formula}</strong>}
    >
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
    </Sheet>
  );
}

/** @param {{body: TrackerView, turn: TurnView, chance: string}} props */
export function TurnDock({ body, turn, chance }) {
  const { hero, draft, prompt, objection } = turn;
  const [details, assisting] = [useSheet(), useSheet()];
  const [overruled, setOverruled] = useState(/** @type {TurnView | null} */ (null));
  const overrule = overruled?.objection === objection && objection !== "";
  /**
   * @param {string} name
   * @param {Record<string, unknown>} args
   */
  const take = (name, args) =>
    move(name, { hero, overrule, ...args }).finally(() => setOverruled(null));

  return (
    <Dock>
      <div class="line dock-title">
        <p class="grow">
          <strong>{prompt.title}</strong> <span class="small muted">{prompt.formula}</span>
        </p>
        <b>{chance}</b>
        <IconButton icon={SlidersHorizontal} label="Details of this Test" onClick={details.open} />
      </div>
      {objection && !overrule ? (
        <Notice
          isWarning
          actions={<Button onClick={() => setOverruled(turn)}>Allow it anyway</Button>}
        >
          {objection}
        </Notice>
      ) : (
        <RollPad prompt={prompt} onRoll={(called) => take("test", { draft, called })}>
          <Button disabled={body.seats.length < 2} onClick={assisting.open}>
            Assist
          </Button>
          <Button onClick={() => move("pass_turn", { hero })}>Pass</Button>
        </RollPad>
      )}
      {details.isOpen && (
        <DetailsSheet turn={turn} form={body.setup.form} onClose={details.close} />
      )}
      {assisting.isOpen && (
        <Sheet title={`${prompt.title} assists…`} onClose={assisting.close}>
          <div class="rows">
            {body.seats.map(
              ({ id, name, has_acted }) =>
                id !== hero && (
                  <Row
                    key={id}
                    title={name}
                    detail={has_acted ? "A boon in a later round" : "A boon on their next Test"}
                    onClick={() => assisting.closeAfter(take("assist", { target: id }))}
                  />
                ),
            )}
          </div>
        </Sheet>
      )}
    </Dock>
  );
}
