import { Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { append, remove, set, tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Builder } from "../../features/encounter/Builder.jsx";
import { RankGrid } from "../../features/encounter/RankGrid.jsx";
import { CreatureFacts } from "../../features/library/CreatureFacts.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Fold } from "../../ui/Layout.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { CreatureForm } from "./CreatureForm.jsx";
import { InitiativeCard } from "./InitiativeCard.jsx";
import { StatBlock } from "./StatBlock.jsx";

/** @import { EncounterView, FormulaGrid } from "../../generated/draw_steel" */

/** @param {{grid: FormulaGrid}} props */
function FormulaPanel({ grid }) {
  const [role, setRole] = useState("");
  return (
    <>
      <Chips
        label="Role"
        isLabelHidden
        layout="scroll"
        choices={grid.roles}
        value={role}
        onChange={setRole}
      />
      <RankGrid
        rows={grid.rows}
        unit="EV"
        onPick={(pick) => tool("add_by_rank", { ...pick, role })}
      />
    </>
  );
}

/** @param {FormulaGrid} grid */
export const byFormula = (grid) => ({ label: "By formula", panel: <FormulaPanel grid={grid} /> });

/** @param {{body: EncounterView, at: number, onClose: () => void}} props */
function FoeSheet({ body, at, onClose }) {
  const [isEditing, setEditing] = useState(false);
  const [line, foe] = [body.foes[at], body.encounter.foes[at]];
  const path = ["setup", "foes", line.id];
  return (
    <Sheet
      title={line.name}
      onClose={onClose}
      isTall
      footer={
        <div class="buttons">
          <Button kind="danger" icon={Trash2} onClick={() => remove(...path)}>
            Remove
          </Button>
          <Button icon={isEditing ? undefined : Pencil} onClick={() => setEditing(!isEditing)}>
            {isEditing ? "Stat block" : "Edit or scale"}
          </Button>
        </div>
      }
    >
      <p class="muted">
        <CreatureFacts facts={line.facts} />
        {line.count > 1 && ` · ${line.total} in all`}
      </p>
      <Answer job={useJob("foe_form", { foe: line.id })}>
        {(form) =>
          isEditing ? (
            <>
              <TextField label="Name" value={foe.name} onChange={set(...path, "name")} />
              <CreatureForm
                creature={foe}
                form={form}
                path={path}
                onScale={(level) => tool("scale_foe", { foe: line.id, level })}
              />
              <TextField label="Notes" isLong value={foe.note} onChange={set(...path, "note")} />
            </>
          ) : (
            <>
              {foe.note && <p class="prose">{foe.note}</p>}
              <StatBlock form={form} />
            </>
          )
        }
      </Answer>
    </Sheet>
  );
}

/** @param {{body: EncounterView}} props */
function Extras({ body: { encounter, extra_bounds: bounds } }) {
  /**
   * @template {{id: string, name: string}} T
   * @param {"allies" | "terrain"} list
   * @param {T[]} items
   * @param {string} label
   * @param {(keyof T & string)[]} numbers
   */
  const fields = (list, items, label, numbers) =>
    items.map((item) => (
      <div key={item.id} class="stack">
        <div class="line line-of-field">
          <div class="grow">
            <TextField
              label={label}
              value={item.name}
              onChange={set("setup", list, item.id, "name")}
            />
          </div>
          <IconButton
            icon={Trash2}
            label={`Remove ${item.name}`}
            onClick={() => remove("setup", list, item.id)}
          />
        </div>
        {numbers.map((key) => (
          <Stepper
            key={key}
            bounds={bounds[key]}
            value={Number(item[key])}
            onChange={set("setup", list, item.id, key)}
          />
        ))}
      </div>
    ));
  const { allies, terrain } = encounter;
  return (
    <Fold
      title="Allies and terrain"
      note={[...allies, ...terrain].map(({ name }) => name).join(", ")}
    >
      {fields("allies", allies, "Ally", ["level"])}
      {fields("terrain", terrain, "Terrain object", ["ev", "count"])}
      <div class="buttons">
        <Button icon={Plus} label="Add an ally" onClick={() => tool("add_ally")}>
          Ally
        </Button>
        <Button
          icon={Plus}
          label="Add a terrain object"
          onClick={() => append(["setup", "terrain"], {})}
        >
          Terrain object
        </Button>
      </div>
    </Fold>
  );
}

/** @param {{body: EncounterView}} props */
export function EncounterEditor({ body }) {
  const { objective, shift } = body.encounter;
  return (
    <Builder
      body={body}
      quickAdd={byFormula(body.quick_add)}
      foeSheet={(at, onClose) => <FoeSheet body={body} at={at} onClose={onClose} />}
      options={
        <>
          <TextField
            label="Objective"
            placeholder="Defeat the foes"
            value={objective}
            onChange={set("setup", "objective")}
          />
          <Chips
            label="The objective makes it"
            layout="even"
            choices={body.shifts}
            value={shift}
            onChange={set("setup", "shift")}
          />
        </>
      }
    >
      <InitiativeCard initiative={body.initiative} />
      <Extras body={body} />
    </Builder>
  );
}
