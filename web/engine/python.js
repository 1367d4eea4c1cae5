// Starts Python inside the worker: from a snapshot of its memory if there is one, else afresh.

import { loadInterpreter } from "./interpreter.js";
import { openCache, readSnapshot } from "./snapshot.js";

// Leaves a small phone's cores to the first screens and taps.
const SNAPSHOT_DELAY_MS = 5000;

/**
 * @returns {Promise<{call: (name: string, json: string) => string, heapBytes: () => number}>}
 *   `call` is `pyrules.api.call`.
 */
export async function startPython() {
  let cache;
  try {
    cache = await openCache();
    const snapshot = cache && (await readSnapshot(cache));
    if (snapshot) {
      // Pyodide looks inside the snapshot only after `fsInit`, so the reading overlaps its start.
      const { memory, filled } = snapshot;
      return await loadInterpreter({ _loadSnapshot: memory, fsInit: () => filled });
    }
  } catch (error) {
    console.warn("Python is starting the slow way:", error);
  }
  const python = await loadInterpreter();
  if (cache) setTimeout(makeSnapshot, SNAPSHOT_DELAY_MS);
  return python;
}

function makeSnapshot() {
  new Worker(new URL("./snapshot-worker.js", import.meta.url), { type: "module" });
}
