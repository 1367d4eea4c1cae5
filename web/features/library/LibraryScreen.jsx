import { Copy, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { act } from "../../app/actions.js";
import { navigate } from "../../app/router.js";
import { Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { Button } from "../../ui/Button.jsx";
import { Card, Dock } from "../../ui/Layout.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { CreatureFacts } from "./CreatureFacts.jsx";
import { CreatureSearch } from "./CreatureSearch.jsx";

/** @import { CreatureRow } from "../../generated/shared" */

export function LibraryScreen() {
  const [shown, setShown] = useState(/** @type {CreatureRow | null} */ (null));
  /** @param {CreatureRow} row */
  const open = (row) =>
    row.is_own ? navigate({ screen: "creature", id: row.key }) : setShown(row);
  return (
    <Screen title="Library" subtitle={shell().game_name}>
      <Card>
        <CreatureSearch onPick={open} />
      </Card>
      <Dock>
        <Button kind="primary" icon={Plus} onClick={() => act("new_creature")}>
          New creature
        </Button>
      </Dock>
      {shown && (
        <Sheet title={shown.name} onClose={() => setShown(null)}>
          <p class="muted">
            <CreatureFacts facts={shown.facts} /> · {shown.family}
          </p>
          <p>{shown.note}</p>
          <Button icon={Copy} onClick={() => act("new_creature", { like: shown.key })}>
            Make my own version
          </Button>
        </Sheet>
      )}
    </Screen>
  );
}
