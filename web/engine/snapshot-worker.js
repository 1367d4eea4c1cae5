// Makes the snapshot in an interpreter of its own, which no tap waits for and no user data enters.

import { loadInterpreter } from "./interpreter.js";
import { saveSnapshot } from "./snapshot.js";

try {
  const python = await loadInterpreter({ isForSnapshot: true });
  const initialHeap = python.heapBytes();
  python.call("rehearse", "{}");
  // Pyodide cannot restore a heap that has grown.
  if (python.heapBytes() === initialHeap) await saveSnapshot(python.snapshot(), initialHeap);
} catch (error) {
  // Not thrown, or it would reach the page as a crash of the worker that runs the rules.
  console.warn("Python will start the slow way:", error);
} finally {
  close();
}
