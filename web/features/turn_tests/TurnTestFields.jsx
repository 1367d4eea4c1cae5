// The parts of the set-up, used when preparing it and when amending it in play.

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

/** @import { ComponentChildren } from "preact" */
/** @import { TurnTestParts } from "./types.js" */
/** @typedef {{body: import("../../generated/shared").TurnTestView}} Props */
/** @typedef {readonly [field: string, label: string, hint?: string]} Switch */

/** @type {Switch} */
const RESIZING = [
  "follows_group_size",
  "Adjust for group size",
  "Limits set by hand are left alone",
];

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

/** @param {Props & {children?: ComponentChildren}} props */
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

/** @param {Props & {parts: TurnTestParts, at: number, onClose: () => void}} props */
function ApproachSheet({ body, parts: { list, ApproachFields }, at, onClose }) {
  const approach = body.test[list.field][at];
  /** @param {string} field */
  const setter = (field) => set("setup", list.field, approach.id, field);
  return (
    <Sheet title={list.one} onClose={onClose} isTall>
      <TextField
        label={list.name}
        placeholder="Scale the wall"
        value={approach.name}
        onChange={setter("name")}
      />
      <ApproachFields form={body.form} approach={approach} setter={setter} />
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
          return remove("setup", list.field, approach.id);
        }}
      >
        Remove
      </Button>
    </Sheet>
  );
}

/** @param {Props & {parts: TurnTestParts}} props */
export function Approaches({ body, parts }) {
  const { list } = parts;
  const [at, setAt] = useState(-1);
  const add = async () =>
    (await append(["setup", list.field], {})) ?? setAt(body.approaches.length);
  return (
    <Card title={list.title} isList>
      {body.approaches.map(({ id, title, detail }, place) => (
        <Row key={id} title={title} detail={detail} onClick={() => setAt(place)} />
      ))}
      <div class="stack-tight card-foot">
        {body.approaches.length > 0 && body.form.has_unscored && (
          <p class="small muted">{list.unscored}</p>
        )}
        <Button icon={Plus} onClick={add}>
          {list.add}
        </Button>
      </div>
      {body.approaches[at] && (
        <ApproachSheet body={body} parts={parts} at={at} onClose={() => setAt(-1)} />
      )}
    </Card>
  );
}

/** @param {Props & {switches: readonly Switch[]}} props the game's own; the secrets are added */
export function Options({ body: { test, bounds, limits }, switches }) {
  /** @type {Switch[]} */
  const secrets = Object.keys(limits).map((name) => [
    `secret_${name}`,
    `Secret ${bounds[name].label}`,
  ]);
  return (
    <Fold title="Options and secrets">
      {[RESIZING, ...switches, ...secrets].map(([field, label, hint]) => (
        <Toggle
          key={field}
          label={label}
          hint={hint}
          value={test[field]}
          onChange={set("setup", field)}
        />
      ))}
    </Fold>
  );
}

/** @param {Props & {children: ComponentChildren}} props the children say what they earn */
export function Epilogues({ body: { test, epilogues }, children }) {
  return (
    <Fold title="Outcomes">
      {epilogues.map(({ value: field, label }) => (
        <TextField
          key={field}
          label={label}
          isLong
          value={test[field]}
          onChange={set("setup", field)}
        />
      ))}
      {children}
    </Fold>
  );
}
