// Writes notices.txt: the licences of everything by others that the site ships.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";

/** @typedef {[title: string, text: string]} Notice */

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/**
 * @param {string} folder
 * @returns {Notice[]}
 */
function textsIn(folder) {
  return readdirSync(folder)
    .sort()
    .map((name) => [parse(name).name.replaceAll("-", " "), read(folder, name)]);
}

/**
 * The app's npm dependencies and theirs.
 * @param {string} root
 * @returns {Notice[]}
 */
function npmPackages(root) {
  const manifest = (/** @type {string} */ folder) => JSON.parse(read(folder, "package.json"));
  const names = new Set(Object.keys(manifest(root).dependencies));
  // Its package has no licence file, so licences/ does, and it needs its dependencies only in Node.
  names.delete("pyodide");
  /** @type {Notice[]} */
  const found = [];
  for (const name of names) {
    const folder = join(root, "node_modules", name);
    const { version, dependencies = {} } = manifest(folder);
    const file = ["LICENSE", "LICENSE.md"].find((file) => existsSync(join(folder, file)));
    if (!file) throw new Error(`${name} has no licence file to ship`);
    found.push([`${name} ${version}`, read(folder, file)]);
    for (const dependency of Object.keys(dependencies)) names.add(dependency);
  }
  return found;
}

/**
 * @param {string} root the web source
 * @param {string} pythonLicences a folder with the licence of each Python dependency
 * @returns {import("vite").Plugin}
 */
export function notices(root, pythonLicences) {
  return {
    name: "notices",
    generateBundle() {
      const rule = "=".repeat(72);
      const sections = [
        ...textsIn(pythonLicences),
        ...npmPackages(root),
        ...textsIn(join(import.meta.dirname, "licences")),
      ].map(([title, text]) => `${rule}\n${title}\n${rule}\n\n${text.trim()}\n`);
      const source = ["Pocket Director includes this work by others.\n", ...sections].join("\n");
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}
