import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shortHash } from "./hash.js";

/**
 * @param {string} folder
 * @returns {Generator<string | Uint8Array>}
 */
function* namesAndContents(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name === "node_modules" || /^\.|\.md$/.test(entry.name)) continue;
    yield entry.name;
    if (entry.isDirectory()) yield* namesAndContents(join(folder, entry.name));
    else yield readFileSync(join(folder, entry.name));
  }
}

/**
 * Names a build by its content, so that deploying the same code again is not an update.
 * @param {string} root the web source
 * @param {Iterable<string>} runtimePaths which hold the hashes of the rules and of Python
 */
export function buildId(root, runtimePaths) {
  return shortHash([...namesAndContents(root), ...runtimePaths]);
}
