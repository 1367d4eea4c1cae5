// Makes the snapshot in an interpreter of its own, which no tap waits for and no user data enters.

import { loadInterpreter } from "./interpreter.js";
import { openCache, saveSnapshot } from "./snapshot.js";

try {
  const cache = await openCache();
  const python = await loadInterpreter({ _makeSnapshot: true });
  const initialHeap = python.heapBytes();
  python.call("rehearse", "{}");
  // Pyodide cannot restore a heap that has grown.
  if (cache && python.heapBytes() === initialHeap) await saveSnapshot(cache, python.snapshot());
} catch (error) {
  // Not thrown, or it would reach the page as a crash of the worker that runs the rules.
  console.warn("Python will start the slow way:", error);
} finally {
  close();
}
