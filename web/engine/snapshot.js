// Keeps a picture of Python's memory, with the rules loaded, in this build's offline cache.
//
// A third of that memory is the idle C stack, all zeros. Only what lies on either side is stored,
// and the upper part goes straight to its place, so that a launch copies no more than it must.

import { cacheName } from "../offline/cache-name.js";
import { SITE } from "./interpreter.js";

/**
 * @typedef {{lower: Uint8Array, fill: (memory: Uint8Array) => Promise<void>}} Snapshot
 *   `lower` is for Pyodide to restore, once `fill` has filled it and put the rest in the memory.
 */

// Pyodide sets itself up to suit the browser, so a picture is good for one version of it only.
const KEY = new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, SITE);
const CACHE = cacheName(SITE);
const BLOCK = 64 * 1024;

/** Whether this build is on the device, so that a snapshot has somewhere to go. */
export const canKeepSnapshot = () => globalThis.caches?.has(CACHE).catch(() => false);

/**
 * @param {Uint8Array<ArrayBuffer>} picture Pyodide's header, then the memory
 * @param {number} memoryBytes
 */
export async function saveSnapshot(picture, memoryBytes) {
  const used = [];
  for (let start = 0; start < picture.length; start += BLOCK) {
    if (picture.subarray(start, start + BLOCK).some(Boolean)) used.push(start);
  }
  const [gapStart, gapEnd] = widestGap(used);
  const parts = [
    picture.subarray(0, gapStart),
    picture.subarray(gapEnd, Math.max(...used) + BLOCK),
  ];
  const layout = { lowerBytes: gapStart, upperAddress: gapEnd - (picture.length - memoryBytes) };
  const cache = await caches.open(CACHE);
  await cache.delete(KEY, { ignoreSearch: true });
  const headers = { Layout: JSON.stringify(layout) };
  await cache.put(KEY, new Response(new Blob(parts), { headers }));
}

/** @param {number[]} starts of blocks, in order */
function widestGap(starts) {
  const gaps = starts.slice(1).map((end, at) => [starts[at] + BLOCK, end]);
  return gaps.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
}

/**
 * Starts reading the snapshot, if there is one, so that the reading overlaps Pyodide's start.
 * @returns {Promise<Snapshot | undefined>}
 */
export async function readSnapshot() {
  const stored = await globalThis.caches?.match(KEY, { cacheName: CACHE });
  if (!stored) return undefined;
  const { lowerBytes, upperAddress } = JSON.parse(stored.headers.get("Layout") ?? "");
  const lower = new Uint8Array(lowerBytes);
  // Kept as they arrive, since joining them would be one more copy.
  const chunks = /** @type {Uint8Array[]} */ ([]);
  const reading = stored.body?.pipeTo(new WritableStream({ write: (c) => void chunks.push(c) }));
  return {
    lower,
    async fill(memory) {
      await reading;
      let at = 0;
      for (const chunk of chunks.splice(0)) {
        const split = Math.max(0, lowerBytes - at);
        if (split > 0) lower.set(chunk.subarray(0, split), at);
        memory.set(chunk.subarray(split), upperAddress + Math.max(0, at - lowerBytes));
        at += chunk.length;
      }
    },
  };
}
