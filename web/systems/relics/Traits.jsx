import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { append } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Row } from "../../ui/Row.jsx";
import { TraitSheet } from "./TraitSheet.jsx";

/** @import { RelicsForm, Trait, TraitLine } from "../../generated/relics" */

const HINDRANCE = { modifiers: [{ by: -1, dice: 2 }] };
/** What each kind of owner's buttons add. */
const STARTERS = {
  challenge: { Modifier: HINDRANCE, Doom: { is_doom: true }, Text: {} },
  test: { Modifier: HINDRANCE, Text: {} },
  member: { Modifier: { modifiers: [{ by: 1, dice: 2 }] }, Test: { test_type: "basic" }, Text: {} },
};

/**
 * @param {object} props
 * @param {keyof typeof STARTERS} props.owner
 * @param {import("../../app/actions.js").Path} props.path to the owner
 * @param {Trait[]} props.traits
 * @param {TraitLine[]} props.lines
 * @param {RelicsForm} props.form
 */
export function Traits({ owner, path, traits, lines, form }) {
  const [open, setOpen] = useState(-1);
  /** @param {object} starter */
  const add = async (starter) =>
    (await append([...path, "traits"], starter)) || setOpen(traits.length);
  return (
    <fieldset class="field">
      <legend class="field-label">Traits</legend>
      {lines.length > 0 && (
        <div class="rows">
          {lines.map(({ label, detail }, at) => (
            <Row key={at} title={label} detail={detail} onClick={() => setOpen(at)} />
          ))}
        </div>
      )}
      <div class="buttons buttons-tight">
        {Object.entries(STARTERS[owner]).map(([name, starter]) => (
          <Button key={name} icon={Plus} label={`Add ${name} trait`} onClick={() => add(starter)}>
            {name}
          </Button>
        ))}
      </div>
      {traits[open] && (
        <TraitSheet
          path={[...path, "traits", open]}
          trait={traits[open]}
          line={lines[open]}
          hasTurns={owner !== "test"}
          form={form}
          onClose={() => setOpen(-1)}
        />
      )}
    </fieldset>
  );
}
