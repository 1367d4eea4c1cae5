// Ships the bestiary that `python build.py --bestiary FILE` has checked.

import { readFileSync } from "node:fs";
import { shortHash } from "./hash.js";

/** @param {Record<string, string>} files the path of each game's bestiary */
export function builtInBestiaries(files) {
  const shipped = Object.entries(files).map(([game, path]) => {
    const source = readFileSync(path);
    return { game, source, url: `bestiary/${game}-${shortHash([source])}.json` };
  });
  return {
    urls: shipped.map(({ url }) => url),
    packs: Object.fromEntries(
      shipped.map(({ game, source, url }) => [game, { url, size: source.length }]),
    ),
    /** @type {import("vite").Plugin} */
    plugin: {
      name: "built-in-bestiaries",
      generateBundle() {
        for (const { url, source } of shipped) {
          this.emitFile({ type: "asset", fileName: url, source });
        }
      },
    },
  };
}
