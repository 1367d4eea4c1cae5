// Turns Workbox's list of the site's files into the list that the service worker downloads.

import { readFileSync, writeFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { checksum } from "./hash.js";

// The most that a dropped signal can waste of one file. Range requests cannot do this job, since
// a browser cannot inflate a gzipped response from the middle.
const PART_BYTES = 512 * 1024;
// A lower memory level makes shorter blocks, whose codes fit bytecode better.
const TIGHTEST = { level: 9, memLevel: 6 };

/** @type {Record<string, string>} */
const RUNTIME_TYPES = {
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

/**
 * Describes a file. A runtime file also gets parts written beside it, gzipped here because hosts
 * do not compress zips. The whole stays, for browsers with no service worker.
 * @param {string} site
 * @param {string} url
 * @returns {import("../offline/types.js").OfflineFile}
 */
function describe(site, url) {
  const content = readFileSync(join(site, url));
  const revision = checksum(content);
  if (!url.startsWith("runtime/")) return { url, revision, bytes: gzipSync(content).length };
  const parts = [];
  for (let start = 0; start < content.length; start += PART_BYTES) {
    /** @type {string} */
    const name = `${url}.part${parts.length}`;
    const part = gzipSync(content.subarray(start, start + PART_BYTES), TIGHTEST);
    writeFileSync(join(site, name), part);
    parts.push({ url: name, revision: checksum(part), bytes: part.length });
  }
  const bytes = parts.reduce((sum, part) => sum + part.bytes, 0);
  return { url, revision, bytes, parts, type: RUNTIME_TYPES[extname(url)] };
}

export function offlineFiles() {
  let site = "";
  return {
    /** @type {import("vite").Plugin} */
    plugin: {
      name: "offline-files",
      configResolved(config) {
        site = resolve(config.root, config.build.outDir);
      },
    },
    /** @type {import("workbox-build").ManifestTransform} */
    transform: (entries) => ({
      manifest: entries.map(({ url, size }) => ({ ...describe(site, url), size })),
    }),
  };
}
