// Starts Python inside the worker: from a snapshot of its memory if there is one, else afresh.

import { loadInterpreter } from "./interpreter.js";
import { canKeepSnapshot, readSnapshot } from "./snapshot.js";

// Leaves a small phone's cores to the first screens and taps.
const SNAPSHOT_DELAY_MS = 5000;

/**
 * @returns {Promise<{call: (name: string, json: string) => string, heapBytes: () => number}>}
 *   `call` is `pyrules.api.call`.
 */
export async function startPython() {
  try {
    const snapshot = await readSnapshot();
    if (snapshot) return await loadInterpreter({ snapshot });
  } catch (error) {
    console.warn("Python is starting the slow way:", error);
  }
  const python = await loadInterpreter();
  setTimeout(makeSnapshot, SNAPSHOT_DELAY_MS);
  return python;
}

async function makeSnapshot() {
  if (!(await canKeepSnapshot())) return;
  new Worker(new URL("./snapshot-worker.js", import.meta.url), { type: "module" });
}
