import { Copy, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { act } from "../../app/actions.js";
import { navigate } from "../../app/router.js";
import { Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { Button } from "../../ui/Button.jsx";
import { Card, Dock } from "../../ui/Layout.jsx";
import { CreatureSearch } from "./CreatureSearch.jsx";
import { CreatureSheet } from "./CreatureSheet.jsx";
import { PackOffer, StoredPack } from "./PackOffer.jsx";

/** @import { CreatureRow } from "../../generated/shared" */

export function LibraryScreen() {
  const [shown, setShown] = useState(/** @type {CreatureRow | null} */ (null));
  /** @param {CreatureRow} row */
  const open = (row) =>
    row.is_own ? navigate({ screen: "creature", id: row.key }) : setShown(row);
  return (
    <Screen title="Library" subtitle={shell().game_name}>
      <PackOffer />
      <StoredPack />
      <Card>
        <CreatureSearch onPick={open} />
      </Card>
      <Dock>
        <Button kind="primary" icon={Plus} onClick={() => act("new_creature")}>
          New creature
        </Button>
      </Dock>
      {shown && (
        <CreatureSheet row={shown} onClose={() => setShown(null)}>
          <Button icon={Copy} onClick={() => act("new_creature", { like: shown.key })}>
            Make my own version
          </Button>
        </CreatureSheet>
      )}
    </Screen>
  );
}
