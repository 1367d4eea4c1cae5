// The parts of a Complex Test's set-up, used when preparing it and when amending it in play.

import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { append, remove, set, tool } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Working } from "../../ui/Figures.jsx";
import { Card, Fold } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { PairFields, TargetField, TypicalFields, typicalLine } from "./RollFields.jsx";

/** @import { ComplexTestView } from "../../generated/mcdm_playtest" */
/** @typedef {{body: ComplexTestView}} Props */

const SWITCHES = /** @type {const} */ ([
  ["more_failures", "Forgiving", "The Failure Limit is half the Success Limit"],
  ["more_time", "Unhurried", "The Timer is half the Success Limit"],
  ["follows_group_size", "Adjust for group size", "Limits set by hand are left alone"],
  ["allows_repeats", "Allow repeats", "A hero may use a characteristic and skill again"],
  ["secret_success_limit", "Secret Success Limit", ""],
  ["secret_failure_limit", "Secret Failure Limit", ""],
  ["secret_timer", "Secret Timer", ""],
]);
const OUTCOMES = /** @type {const} */ ([
  ["on_total_success", "Total success"],
  ["on_mixed_success", "Mixed success"],
  ["on_total_failure", "Total failure"],
]);

/** @param {Props} props */
export function Shortfall({ body: { shortfall } }) {
  if (!shortfall) return null;
  const { reason, limits, text } = shortfall;
  return (
    <Notice
      isWarning
      actions={
        limits && <Button onClick={() => tool("set_limits", { ...limits })}>Use {text}</Button>
      }
    >
      {reason}
    </Notice>
  );
}

/** @param {Props & {children?: import("preact").ComponentChildren}} props */
export function LimitFields({ body, children }) {
  const working = useSheet();
  return (
    <Card
      title="Limits"
      action={
        <Button kind="quiet" onClick={working.open}>
          Why these?
        </Button>
      }
    >
      <Chips
        label="Difficulty"
        isLabelHidden
        layout="even"
        choices={body.difficulties}
        value={body.is_by_hand ? null : body.test.difficulty}
        onChange={(difficulty) => tool("set_difficulty", { difficulty })}
      />
      {Object.entries(body.limits).map(([name, value]) => (
        <Stepper
          key={name}
          bounds={body.bounds[name]}
          value={value}
          onChange={set("setup", name)}
        />
      ))}
      {children}
      {working.isOpen && <Working figure={body.working} onClose={working.close} />}
    </Card>
  );
}

/** @param {Props & {at: number, onClose: () => void}} props */
function ApproachSheet({ body, at, onClose }) {
  const approach = body.test.approaches[at];
  /** @param {string} field */
  const setter = (field) => set("setup", "approaches", approach.id, field);
  return (
    <Sheet title="Approach" onClose={onClose} isTall>
      <TextField
        label="Obstacle"
        placeholder="Scale the wall"
        value={approach.name}
        onChange={setter("name")}
      />
      <TargetField form={body.form} value={approach.tn} onChange={setter("tn")} />
      <PairFields form={body.form} value={approach} setter={setter} />
      <Toggle
        label="Gets used up"
        hint="Once it has been overcome so many times"
        value={approach.uses !== null}
        onChange={(isOn) => setter("uses")(isOn ? 1 : null)}
      />
      {approach.uses !== null && (
        <Stepper bounds={body.bounds.uses} value={approach.uses} onChange={setter("uses")} />
      )}
      <Button
        kind="danger"
        icon={Trash2}
        onClick={() => {
          onClose();
          return remove("setup", "approaches", approach.id);
        }}
      >
        Remove
      </Button>
    </Sheet>
  );
}

/** @param {Props} props */
export function Approaches({ body }) {
  const [at, setAt] = useState(-1);
  const add = async () =>
    (await append(["setup", "approaches"], {})) ?? setAt(body.approaches.length);
  return (
    <Card title="Approaches" isList>
      {body.approaches.map(({ id, title, detail }, place) => (
        <Row key={id} title={title} detail={detail} onClick={() => setAt(place)} />
      ))}
      <div class="stack-tight card-foot">
        {body.approaches.length > 0 && body.form.has_unscored && (
          <p class="small muted">
            In the odds, a hero with no scores makes the typical Test instead.
          </p>
        )}
        <Button icon={Plus} onClick={add}>
          Add an approach
        </Button>
      </div>
      {body.approaches[at] && <ApproachSheet body={body} at={at} onClose={() => setAt(-1)} />}
    </Card>
  );
}

/** @param {Props} props */
export function FinePrint({ body: { test, form, bounds } }) {
  const { typical } = test;
  return (
    <>
      <Fold
        title="Typical Test"
        note={`${typicalLine(typical)}, TN ${form.target_numbers[typical.tn] ?? typical.tn}`}
      >
        <p class="small muted">
          For heroes with no scores, and turns with no listed approach left.
        </p>
        <TypicalFields form={form} typical={typical} />
        <TargetField form={form} value={typical.tn} onChange={set("setup", "typical", "tn")} />
      </Fold>
      <Fold title="Options and secrets">
        {SWITCHES.map(([field, label, hint]) => (
          <Toggle
            key={field}
            label={label}
            hint={hint}
            value={test[field]}
            onChange={set("setup", field)}
          />
        ))}
      </Fold>
      <Fold title="Outcomes">
        {OUTCOMES.map(([field, label]) => (
          <TextField
            key={field}
            label={label}
            isLong
            value={test[field]}
            onChange={set("setup", field)}
          />
        ))}
        <Stepper
          bounds={bounds.victories}
          value={test.victories}
          onChange={set("setup", "victories")}
        />
      </Fold>
    </>
  );
}
