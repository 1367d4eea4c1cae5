import { useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { useAnnouncement } from "../../ui/announcements.js";
import { Chips } from "../../ui/Chips.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { CreatureSearch } from "../library/CreatureSearch.jsx";
import { PackOffer } from "../library/PackOffer.jsx";
import { BudgetBar } from "./BudgetBar.jsx";

/** @import { BudgetView, FoeView } from "../../generated/shared" */
/** @typedef {{label: string, panel: import("preact").ComponentChildren}} QuickAdd */

/**
 * @param {object} props
 * @param {{budget: BudgetView, foes: FoeView[]}} props.body
 * @param {QuickAdd} props.quickAdd the game's way to add a creature that is in no library
 * @param {() => void} props.onClose
 */
export function AddFoeSheet({ body, quickAdd, onClose }) {
  const [source, setSource] = useState(shell().has_pack ? "library" : "rank");
  const added = body.foes.map(({ count, name }) => `${count} × ${name}`).join(", ");
  useAnnouncement(`Foes: ${added || "none"}.`);
  return (
    <Sheet
      title="Add foes"
      onClose={onClose}
      isTall
      footer={
        <>
          <BudgetBar budget={body.budget} />
          <p class="small muted">
            {added || (source === "rank" ? "Tap a level to add it." : "Tap a creature to add it.")}
          </p>
        </>
      }
    >
      <Chips
        label="Source"
        isLabelHidden
        layout="even"
        choices={[
          { value: "rank", label: quickAdd.label },
          { value: "library", label: "From the library" },
        ]}
        value={source}
        onChange={setSource}
      />
      {source === "rank" ? (
        quickAdd.panel
      ) : (
        <>
          <PackOffer />
          <CreatureSearch isForEncounter onPick={({ key }) => tool("add_from_library", { key })} />
        </>
      )}
    </Sheet>
  );
}
