import { Plus, Sparkles, Table2, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { remove, set, tool } from "../../app/actions.js";
import { BudgetCard } from "../../features/encounter/BudgetBar.jsx";
import { FoeRows } from "../../features/encounter/FoeRows.jsx";
import { GeneratorSheet } from "../../features/encounter/GeneratorSheet.jsx";
import { WhatIf } from "../../features/encounter/WhatIf.jsx";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { AddFoeSheet } from "./AddFoeSheet.jsx";
import { BudgetTable } from "./BudgetTable.jsx";
import { CreatureForm } from "./CreatureForm.jsx";

/** @import { EncounterView } from "../../generated/mcdm_playtest" */

/** @param {{body: EncounterView}} props */
function Foes({ body }) {
  const [openId, setOpenId] = useState("");
  const at = body.foes.findIndex((foe) => foe.id === openId);
  const [line, foe, path] = [body.foes[at], body.encounter.foes[at], ["setup", "foes", openId]];
  if (body.foes.length === 0) {
    return (
      <Card>
        <Empty title="No foes yet" text="Add your own, or let the app choose.">
          <Button kind="primary" icon={Sparkles} onClick={() => tool("surprise")}>
            Surprise me
          </Button>
        </Empty>
      </Card>
    );
  }
  return (
    <Card title="Foes" isList>
      <FoeRows foes={body.foes} bounds={body.bounds.count} onOpen={setOpenId} />
      {foe && (
        <Sheet title={line.name} onClose={() => setOpenId("")}>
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
      )}
    </Card>
  );
}

/** @param {{body: EncounterView}} props */
function Options({ body }) {
  const { intended, terrain, terrain_note, counts_victories } = body.encounter;
  const table = useSheet();
  return (
    <Card>
      <Chips
        label="Aiming for"
        layout="even"
        choices={body.generator.difficulties}
        value={intended}
        onChange={set("setup", "intended")}
      />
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
    </Card>
  );
}

/** @param {{body: EncounterView}} props */
export function EncounterEditor({ body }) {
  const [adding, generating] = [useSheet(), useSheet()];
  const { encounter, foes } = body;
  return (
    <>
      <Columns
        first={
          <>
            <BudgetCard budget={body.budget} />
            <Foes body={body} />
          </>
        }
        second={
          <>
            {foes.length > 0 && <WhatIf cases={body.what_if} />}
            <Options body={body} />
          </>
        }
      />
      <SceneDock isEmpty={foes.length === 0}>
        <Button icon={Plus} onClick={adding.open}>
          Add
        </Button>
        <Button icon={Sparkles} onClick={generating.open}>
          Generate
        </Button>
      </SceneDock>
      {adding.isOpen && <AddFoeSheet body={body} onClose={adding.close} />}
      {generating.isOpen && (
        <GeneratorSheet
          form={body.generator}
          intended={encounter.intended}
          current={foes.map((line, at) => ({ line, foe: encounter.foes[at] }))}
          onClose={generating.close}
        />
      )}
    </>
  );
}
