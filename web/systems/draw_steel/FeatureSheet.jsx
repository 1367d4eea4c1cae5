import { Plus, Trash2 } from "lucide-preact";
import { append, remove, set } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Card } from "../../ui/Layout.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";

/** @import { Path } from "../../app/actions.js" */
/** @import { CreatureForm, Feature, Part } from "../../generated/draw_steel" */

/**
 * A field for each label. A list is typed with commas.
 * @param {{of: object, path: Path, labels: Record<string, string>}} props
 */
export function TextFields({ of, path, labels }) {
  const values = Object.fromEntries(Object.entries(of));
  return Object.keys(labels).map((key) => (
    <TextField
      key={key}
      label={labels[key]}
      value={[values[key]].flat().join(", ")}
      onChange={set(...path, key)}
    />
  ));
}

/** @param {{part: Part, form: CreatureForm, path: Path}} props */
function PartFields({ part, form, path }) {
  const hasTiers = part.bonus !== null || part.tier1 || part.tier2 || part.tier3;
  return (
    <Card>
      <div class="pair">
        <TextFields of={part} path={path} labels={{ name: "Heading", cost: "Extra Malice" }} />
      </div>
      <TextField label="Text" isLong value={part.text} onChange={set(...path, "text")} />
      <Toggle
        label="Power roll"
        value={part.bonus !== null}
        onChange={(isOn) => set(...path, "bonus")(isOn ? form.first_bonus : null)}
      />
      {part.bonus !== null && (
        <Stepper bounds={form.bounds.bonus} value={part.bonus} onChange={set(...path, "bonus")} />
      )}
      {hasTiers && (
        <TextFields
          of={part}
          path={path}
          labels={{ tier1: "Tier 1", tier2: "Tier 2", tier3: "Tier 3" }}
        />
      )}
      <Button kind="quiet" onClick={() => remove(...path)}>
        Remove this paragraph
      </Button>
    </Card>
  );
}

/** @param {{feature: Feature, form: CreatureForm, path: Path, onClose: () => void}} props */
export function FeatureSheet({ feature, form, path, onClose }) {
  return (
    <Sheet title={feature.name} onClose={onClose} isTall>
      <TextFields of={feature} path={path} labels={{ name: "Name" }} />
      <Chips
        label="Kind"
        layout="thirds"
        choices={form.kinds}
        value={feature.kind}
        onChange={set(...path, "kind")}
      />
      {feature.kind !== "trait" && (
        <div class="pair">
          <TextFields
            of={feature}
            path={path}
            labels={{
              usage: "Action",
              cost: "Malice cost",
              distance: "Distance",
              target: "Target",
              keywords: "Keywords",
              trigger: "Trigger",
            }}
          />
        </div>
      )}
      {feature.parts.map((part, at) => (
        <PartFields key={at} part={part} form={form} path={[...path, "parts", at]} />
      ))}
      <Button icon={Plus} onClick={() => append([...path, "parts"], {})}>
        Add a paragraph
      </Button>
      <Button kind="danger" icon={Trash2} onClick={() => closingAfter(onClose)(remove(...path))}>
        Remove
      </Button>
    </Sheet>
  );
}
