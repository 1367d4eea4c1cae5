import { shell } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { gameUi } from "../../systems/index.js";
import { Answer } from "../../ui/Odds.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { CreatureFacts } from "./CreatureFacts.jsx";

/** @import { CreatureRow, CreatureView } from "../../generated/shared" */

/**
 * One of the library's creatures, in full.
 * @param {object} props
 * @param {CreatureRow} props.row
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} props.children what can be done with it
 */
export function CreatureSheet({ row, onClose, children }) {
  const { StatBlock } = gameUi(shell().game);
  return (
    <Sheet title={row.name} onClose={onClose} isTall={Boolean(StatBlock)} footer={children}>
      <p class="muted">
        <CreatureFacts facts={row.facts} />
        {row.family && ` · ${row.family}`}
      </p>
      <Answer job={useJob("creature", { key: row.key })} height={2}>
        {(/** @type {CreatureView} */ { creature, form }) => (
          <>
            {creature.note && <p class="prose">{creature.note}</p>}
            {StatBlock && <StatBlock form={form} />}
          </>
        )}
      </Answer>
    </Sheet>
  );
}
