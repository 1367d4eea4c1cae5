// When this device last made a backup, and whether another is due.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../../storage/preferences.js";
import { changeCount } from "../../storage/records.js";

const WEEK_MS = 7 * 24 * 3600_000;
/** About an evening's preparation. */
const MANY_CHANGES = 300;

/** `since` is the last backup, or else the first use. `at` is 0 until there has been one. */
const last = signal(
  /** @type {{at: number, since: number, changes: number} | null} */ (recall("backup")),
);

/** @param {NonNullable<typeof last.value>} state */
function remember(state) {
  keep("backup", state);
  last.value = state;
}

export async function noteBackup() {
  remember({ at: Date.now(), since: Date.now(), changes: await changeCount() });
}

/** @returns {{at: number, unsaved: number, isOverdue: boolean}} */
export function useBackupState() {
  const [changes, setChanges] = useState(0);
  const state = last.value;
  useEffect(() => {
    if (!state) remember({ at: 0, since: Date.now(), changes: 0 });
    changeCount().then(setChanges, () => {});
  }, [state]);
  const unsaved = Math.max(0, changes - (state?.changes ?? 0));
  const isOld = state !== null && Date.now() - state.since > WEEK_MS;
  return {
    at: state?.at ?? 0,
    unsaved,
    isOverdue: unsaved >= MANY_CHANGES || (unsaved > 0 && isOld),
  };
}
