// Keeps a picture of Python's memory, with the rules loaded, in this build's offline cache.

import { cacheName } from "../offline/cache-name.js";
import { SITE } from "./interpreter.js";

// Pyodide sets itself up to suit the browser, so a picture is good for one version of it only.
const KEY = new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, SITE);
const BLOCK = 64 * 1024;

/** This build's cache, if it is on the device. */
export async function openCache() {
  const name = cacheName(SITE);
  return (await globalThis.caches?.has(name)) ? caches.open(name) : undefined;
}

/**
 * Stores only the blocks that are not all zeros, which halves what a launch has to read.
 * @param {Cache} cache
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export async function saveSnapshot(cache, memory) {
  const starts = [];
  for (let start = 0; start < memory.length; start += BLOCK) {
    if (memory.subarray(start, start + BLOCK).some(Boolean)) starts.push(start);
  }
  const blocks = new Blob(starts.map((start) => memory.subarray(start, start + BLOCK)));
  const headers = { Layout: JSON.stringify({ length: memory.length, starts }) };
  await cache.delete(KEY, { ignoreSearch: true });
  await cache.put(KEY, new Response(blocks, { headers }));
}

/**
 * Starts reading the snapshot, if there is one. `memory` holds it once `filled` resolves.
 * @param {Cache} cache
 */
export async function readSnapshot(cache) {
  const response = await cache.match(KEY);
  if (!response) return undefined;
  /** @type {{length: number, starts: number[]}} */
  const { length, starts } = JSON.parse(response.headers.get("Layout") ?? "");
  const memory = new Uint8Array(length);
  const filled = response.arrayBuffer().then((buffer) => {
    const blocks = new Uint8Array(buffer);
    for (const [index, start] of starts.entries()) {
      memory.set(blocks.subarray(index * BLOCK, (index + 1) * BLOCK), start);
    }
  });
  return { memory, filled };
}
