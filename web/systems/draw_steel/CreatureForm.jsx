import { Plus, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { act, append, set } from "../../app/actions.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Fold } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { FeatureSheet, TextFields } from "./FeatureSheet.jsx";

/** @import { Creature, Scores } from "../../generated/draw_steel" */

/** @param {number | string} level */
const scaleOwn = (level) => act("creature_tool", { name: "scaled", args: { level } });

/**
 * @param {object} props
 * @param {Creature} props.creature
 * @param {import("../../generated/draw_steel").CreatureForm} props.form
 * @param {import("../../app/actions.js").Path} props.path
 * @param {(level: number | string) => unknown} [props.onScale]
 */
export function CreatureForm({ creature, form, path, onScale = scaleOwn }) {
  const [open, setOpen] = useState(-1);
  const { bounds } = form;
  const { scores, features } = creature;
  /** @param {string} key */
  const change = (key) => set(...path, key);
  return (
    <>
      <Stepper
        bounds={bounds.level}
        label="Scale to level"
        value={creature.level}
        onChange={onScale}
      />
      <Chips
        label="Organization"
        layout="thirds"
        choices={form.organizations}
        value={creature.organization}
        onChange={change("organization")}
      />
      <Chips
        label="Role"
        layout="thirds"
        choices={form.roles}
        value={creature.role}
        onChange={change("role")}
      />
      <Fold title="Figures">
        <p class="small muted">A figure follows the book's formula until you change it.</p>
        {Object.entries(form.figures).map(([key, value]) => (
          <div key={key} class="line">
            <div class="grow">
              <Stepper bounds={bounds[key]} value={value} onChange={change(key)} />
            </div>
            <IconButton
              icon={RotateCcw}
              label={`${bounds[key].label} by formula`}
              disabled={creature[/** @type {keyof Creature} */ (key)] === null}
              onClick={() => change(key)(null)}
            />
          </div>
        ))}
        <Toggle
          label="Tough"
          hint="More Stamina by formula, except for a minion."
          value={creature.is_tough}
          onChange={change("is_tough")}
        />
        <Stepper bounds={bounds.speed} value={creature.speed} onChange={change("speed")} />
        <Stepper
          bounds={bounds.stability}
          value={creature.stability}
          onChange={change("stability")}
        />
        <Toggle
          label="Characteristics"
          value={Boolean(scores)}
          onChange={(isOn) => change("scores")(isOn ? {} : null)}
        />
        {scores &&
          form.characteristics.map((key) => (
            <Stepper
              key={key}
              bounds={bounds[key]}
              value={scores[/** @type {keyof Scores} */ (key)]}
              onChange={set(...path, "scores", key)}
            />
          ))}
        <div class="pair">
          <TextFields
            of={creature}
            path={path}
            labels={{
              size: "Size",
              movement: "Movement",
              immunities: "Immunities",
              weaknesses: "Weaknesses",
              keywords: "Keywords",
              with_captain: "With captain",
            }}
          />
        </div>
      </Fold>
      <Fold title="Abilities and traits">
        <Toggle
          label="Stock abilities"
          hint="A strike by formula, and a leader's or solo's villain actions."
          value={creature.has_stock_abilities}
          onChange={change("has_stock_abilities")}
        />
        <div class="rows">
          {features.map(({ name, cost }, at) => (
            <Row key={at} title={name || "Nameless"} detail={cost} onClick={() => setOpen(at)} />
          ))}
        </div>
        <Button
          icon={Plus}
          onClick={async () =>
            (await append([...path, "features"], {})) || setOpen(features.length)
          }
        >
          Add an ability or trait
        </Button>
      </Fold>
      {features[open] && (
        <FeatureSheet
          feature={features[open]}
          form={form}
          path={[...path, "features", open]}
          onClose={() => setOpen(-1)}
        />
      )}
    </>
  );
}
