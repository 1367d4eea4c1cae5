import { TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { BudgetBar } from "../../features/encounter/BudgetBar.jsx";
import { CreatureSearch } from "../../features/library/CreatureSearch.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/** @import { EncounterView, QuickAddRow } from "../../generated/mcdm_playtest" */

const SOURCES = [
  { value: "rank", label: "By rank and level" },
  { value: "library", label: "From the library" },
];

/** @param {{rows: QuickAddRow[]}} props */
function RankGrid({ rows }) {
  return rows.map(({ rank, label, cells }) => (
    <fieldset key={rank} class="field">
      <legend class="field-label">{label}</legend>
      <div class="chips chips-faces">
        {cells.map(({ level, cost, is_too_strong }) => (
          <button
            key={level}
            type="button"
            class="chip chip-stacked"
            aria-label={`${label}, level ${level}, ${cost} points${is_too_strong ? ", far above the party" : ""}`}
            onClick={() => tool("add_by_rank", { rank, level })}
          >
            <b>L{level}</b>
            <span>
              {is_too_strong && <TriangleAlert class="warned" size={11} />}
              {cost}
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  ));
}

/** @param {{body: EncounterView, onClose: () => void}} props */
export function AddFoeSheet({ body, onClose }) {
  const [source, setSource] = useState("rank");
  const added = body.foes.map(({ count, name }) => `${count} × ${name}`).join(", ");
  return (
    <Sheet
      title="Add foes"
      onClose={onClose}
      isTall
      footer={
        <>
          <BudgetBar budget={body.budget} />
          <p class="small muted one-line">
            {added || "Tap a level to add it. Its cost is below it."}
          </p>
        </>
      }
    >
      <Chips
        label="Source"
        isLabelHidden
        layout="even"
        choices={SOURCES}
        value={source}
        onChange={setSource}
      />
      {source === "rank" ? (
        <RankGrid rows={body.quick_add} />
      ) : (
        <CreatureSearch onPick={({ key }) => tool("add_from_library", { key })} />
      )}
    </Sheet>
  );
}
