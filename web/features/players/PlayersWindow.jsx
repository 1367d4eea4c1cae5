import { useEffect } from "preact/hooks";
import { recall, watch } from "../../storage/preferences.js";
import { PlayerBoard } from "./PlayerBoard.jsx";
import { stage } from "./stage.js";

function catchUp() {
  stage.value = recall("stage");
}

/** A second window that follows the GM's. It starts no Python and opens no record. */
export function PlayersWindow() {
  useEffect(() => {
    catchUp();
    return watch("stage", catchUp);
  }, []);
  return <PlayerBoard />;
}
