// Puts Pyodide and the Python zips in the site, each under a name that changes only when it does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { shortHash } from "./hash.js";

const PYODIDE = join(import.meta.dirname, "../node_modules/pyodide");

/** @param {string} folder holds library.zip and rules.zip */
export function readRuntime(folder) {
  const wasm = readFileSync(join(PYODIDE, "pyodide.asm.wasm"));
  const glue = readFileSync(join(PYODIDE, "pyodide.asm.mjs"));
  const library = readFileSync(join(folder, "library.zip"));
  const rules = readFileSync(join(folder, "rules.zip"));
  const paths = {
    // Pyodide fixes its files' names, so their folder carries the hash.
    pyodide: `runtime/pyodide-${shortHash([wasm, glue])}/`,
    library: `runtime/library-${shortHash([library])}.zip`,
    rules: `runtime/rules-${shortHash([rules])}.zip`,
  };
  const files = new Map([
    [`${paths.pyodide}pyodide.asm.wasm`, wasm],
    [`${paths.pyodide}pyodide.asm.mjs`, glue],
    [paths.library, library],
    [paths.rules, rules],
  ]);
  return { paths, files };
}

/**
 * @param {Map<string, Uint8Array>} files
 * @returns {import("vite").Plugin}
 */
export function shipRuntime(files) {
  return {
    name: "ship-runtime",
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
