// Starts Python inside the worker. This is the only importer of Pyodide.

import "./ipad-guard.js";
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

const RULES = "/lib/rules.zip";

/** @param {string} path relative to the site's root, which is above the worker's own folder */
const address = (path) => new URL(`../${path}`, location.href).href;

/** @param {string} path */
async function fetchBytes(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @returns {Promise<{call: (name: string, json: string) => string, heapBytes: () => number}>}
 *   `call` is `pyrules.api.call`.
 */
export async function startPython() {
  const [pyodide, rules] = await Promise.all([
    loadPyodide({
      indexURL: address(__RUNTIME__.pyodide),
      stdLibURL: address(__RUNTIME__.library),
      // No packages are ever loaded, so the list of them is not shipped.
      lockFileContents: JSON.stringify({ info, packages: {} }),
    }),
    fetchBytes(__RUNTIME__.rules),
  ]);
  pyodide.FS.writeFile(RULES, rules, { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, RULES);
  const { call } = pyodide.pyimport("pyrules.api");
  // @ts-expect-error Pyodide has no public way to ask for the size of its heap.
  return { call, heapBytes: () => pyodide._module.HEAP8.length };
}
