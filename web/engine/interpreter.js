// Loads Pyodide and pyrules inside a worker. This is the only importer of Pyodide.

import "./ipad-guard.js";
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { wasmFailure } from "./wasm-guard.js";

const RULES = "/lib/rules.zip";

/** The site's root, which is above the folder that workers are built into. */
export const SITE = new URL("..", location.href);
const PYODIDE = new URL(__RUNTIME__.pyodide, SITE).href;
// Asked for at once, rather than after the search for a snapshot.
const emscripten = import(/* @vite-ignore */ `${PYODIDE}pyodide.asm.mjs`);

/** @param {string} path */
async function fetchBytes(path) {
  const response = await fetch(new URL(path, SITE));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {{snapshot?: import("./snapshot.js").Snapshot, isForSnapshot?: boolean}} [how]
 */
export async function loadInterpreter({ snapshot, isForSnapshot } = {}) {
  const loading = Promise.all([
    loadPyodide({
      indexURL: PYODIDE,
      stdLibURL: new URL(__RUNTIME__.library, SITE).href,
      // No packages are ever loaded, so the list of them is not shipped.
      lockFileContents: JSON.stringify({ info, packages: {} }),
      _makeSnapshot: isForSnapshot,
      _loadSnapshot: snapshot?.lower,
      async createPyodideModule(settings) {
        const module = await (await emscripten).default(settings);
        await snapshot?.fill(module.HEAPU8);
        return module;
      },
    }),
    fetchBytes(__RUNTIME__.rules),
  ]);
  const [pyodide, rules] = await Promise.race([loading, wasmFailure]);
  pyodide.FS.writeFile(RULES, rules, { canOwn: true });
  // A snapshot has all this, and compiling even these few lines would slow its start.
  if (!snapshot) {
    // Nearly all that the imports make lives for good, so collecting among it is wasted time.
    pyodide.runPython(`
import gc, sys
gc.disable()
sys.path.insert(0, "${RULES}")
import pyrules.api
gc.freeze()
gc.enable()`);
  }
  return {
    /** @type {(name: string, json: string) => string} */
    call: pyodide.pyimport("pyrules.api").call,
    /** @type {() => number} */
    // @ts-expect-error Pyodide has no public way to ask for the size of its heap.
    heapBytes: () => pyodide._module.HEAP8.length,
    /** @type {() => Uint8Array<ArrayBuffer>} */
    // @ts-expect-error Snapshots are private to Pyodide, whose version is pinned.
    snapshot: () => pyodide.makeMemorySnapshot(),
  };
}
