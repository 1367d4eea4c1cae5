import { Table2, Trash2 } from "lucide-preact";
import { remove, set, tool } from "../../app/actions.js";
import { Builder } from "../../features/encounter/Builder.jsx";
import { RankGrid } from "../../features/encounter/RankGrid.jsx";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { BudgetTable } from "./BudgetTable.jsx";
import { CreatureForm } from "./CreatureForm.jsx";

/** @import { EncounterView } from "../../generated/mcdm_playtest" */

/** @param {EncounterView["quick_add"]} rows */
export const byRank = (rows) => ({
  label: "By rank and level",
  panel: <RankGrid rows={rows} unit="points" onPick={(pick) => tool("add_by_rank", pick)} />,
});

/** @param {{body: EncounterView, at: number, onClose: () => void}} props */
function FoeSheet({ body, at, onClose }) {
  const [line, foe] = [body.foes[at], body.encounter.foes[at]];
  const path = ["setup", "foes", line.id];
  return (
    <Sheet title={line.name} onClose={onClose}>
      <p class="muted">
        {line.count} × {line.facts.cost} = {line.total}
      </p>
      <TextField label="Name" value={foe.name} onChange={set(...path, "name")} />
      <CreatureForm creature={foe} form={body.form} path={path} />
      <TextField label="Notes" isLong value={foe.note} onChange={set(...path, "note")} />
      <Button kind="danger" icon={Trash2} onClick={() => remove(...path)}>
        Remove
      </Button>
    </Sheet>
  );
}

/** @param {{body: EncounterView}} props */
function Options({ body }) {
  const { terrain, terrain_note, counts_victories } = body.encounter;
  const table = useSheet();
  return (
    <>
      <Chips
        label="Terrain"
        layout="even"
        choices={body.terrain}
        value={terrain}
        onChange={set("setup", "terrain")}
      />
      {terrain !== 0 && (
        <TextField
          label="What about the terrain?"
          value={terrain_note}
          onChange={set("setup", "terrain_note")}
        />
      )}
      <Toggle
        label="Count Victories in the EDS"
        value={counts_victories}
        onChange={set("setup", "counts_victories")}
      />
      <Button icon={Table2} onClick={table.open}>
        Budget table
      </Button>
      {table.isOpen && <BudgetTable body={body} onClose={table.close} />}
    </>
  );
}

/** @param {{body: EncounterView}} props */
export function EncounterEditor({ body }) {
  return (
    <Builder
      body={body}
      quickAdd={byRank(body.quick_add)}
      foeSheet={(at, onClose) => <FoeSheet body={body} at={at} onClose={onClose} />}
      options={<Options body={body} />}
    />
  );
}
