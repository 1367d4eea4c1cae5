import { Plus, Trash2, X } from "lucide-preact";
import { append, remove, set } from "../../app/actions.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";

/** @import { Path } from "../../app/actions.js" */
/** @import { CohortTrait, Modifier, RelicsForm, Trait, TraitLine } from "../../generated/relics" */

const AMOUNTS = { simple: "Change each by", auto: "Result", add: "Dice added" };

/** @param {{path: Path, modifier: Modifier, form: RelicsForm}} props */
function ModifierFields({ path, modifier: { kind, by, dice }, form }) {
  return (
    <div class="proposal relics-modifier">
      <div class="line">
        <div class="grow">
          <Chips
            label="Kind of modifier"
            isLabelHidden
            layout="even"
            choices={form.kinds}
            value={kind}
            onChange={(next) => next === kind || set(...path)(form.fresh_modifiers[next])}
          />
        </div>
        <IconButton icon={X} label="Remove modifier" onClick={() => remove(...path)} />
      </div>
      <Stepper
        bounds={form.bounds.by}
        label={AMOUNTS[kind]}
        value={by}
        onChange={set(...path, "by")}
      />
      {kind !== "add" && (
        <Stepper bounds={form.bounds.dice} value={dice} onChange={set(...path, "dice")} />
      )}
    </div>
  );
}

/** @param {{path: Path, trait: CohortTrait, form: RelicsForm}} props */
function Conditions({ path, trait, form }) {
  /** @param {"type" | "test_type"} field */
  const orNone = (field) => ({
    value: trait[field] ?? "",
    onChange: (/** @type {string} */ value) => set(...path, field)(value || null),
  });
  /** @param {"cost" | "test_rating" | "test_target"} field */
  const count = (field) => (
    <Stepper bounds={form.bounds[field]} value={trait[field]} onChange={set(...path, field)} />
  );
  return (
    <>
      <Chips
        label="For which Type"
        layout="thirds"
        choices={[{ value: "", label: "Any" }, ...form.types]}
        {...orNone("type")}
      />
      {count("cost")}
      <Chips
        label="Calls for a Test"
        choices={[{ value: "", label: "No" }, ...form.test_types]}
        {...orNone("test_type")}
      />
      {trait.test_type && count("test_rating")}
      {trait.test_type && trait.test_rating > 1 && count("test_target")}
    </>
  );
}

/**
 * @param {object} props
 * @param {Path} props.path
 * @param {Trait | CohortTrait} props.trait
 * @param {TraitLine} props.line
 * @param {boolean} props.hasTurns
 * @param {RelicsForm} props.form
 * @param {() => void} props.onClose
 */
export function TraitSheet({ path, trait, line, hasTurns, form, onClose }) {
  const discard = () => {
    onClose();
    return remove(...path);
  };
  return (
    <Sheet
      title={line.label}
      onClose={onClose}
      isTall
      footer={
        <>
          <p class="small muted">{line.detail}</p>
          <div class="buttons">
            <Button kind="danger" icon={Trash2} label="Remove trait" onClick={discard}>
              Remove
            </Button>
            <Button kind="primary" onClick={onClose}>
              Done
            </Button>
          </div>
        </>
      }
    >
      <TextField label="Trait name" value={trait.name} onChange={set(...path, "name")} />
      {hasTurns && trait.modifiers.length > 0 && (
        <Chips
          label="Applies on the"
          layout="even"
          choices={form.turns}
          value={trait.turn}
          onChange={set(...path, "turn")}
        />
      )}
      {trait.modifiers.map((modifier, at) => (
        <ModifierFields
          key={at}
          path={[...path, "modifiers", at]}
          modifier={modifier}
          form={form}
        />
      ))}
      {!trait.is_doom && (
        <Button icon={Plus} onClick={() => append([...path, "modifiers"], {})}>
          Add a modifier
        </Button>
      )}
      {"cost" in trait && <Conditions path={path} trait={trait} form={form} />}
      <TextField label="Text" isLong value={trait.text} onChange={set(...path, "text")} />
    </Sheet>
  );
}
