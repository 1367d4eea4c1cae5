// Gets whatever this build's cache lacks. Each piece is kept as it arrives, so a new try resumes.

import { fetchPiece } from "./fetch-piece.js";
import { CACHE_NAME, inherit, put } from "./store.js";

/** @import { OfflineFile, Piece } from "../types.js" */

const CONNECTIONS = 4;

/**
 * Resolves once every file is in the cache.
 * @param {OfflineFile[]} files
 * @param {(loaded: number) => void} onProgress not called if nothing has to be downloaded
 */
export async function fill(files, onProgress) {
  const cache = await caches.open(CACHE_NAME);
  const absent = await stillNeeded(cache, files);
  if (absent.length === 0) return;
  const pieces = await stillNeeded(
    cache,
    absent.flatMap((file) => file.parts ?? [file]),
  );

  let loaded = size(files) - size(pieces);
  onProgress(loaded);
  const connection = async () => {
    for (let piece = pieces.shift(); piece; piece = pieces.shift()) {
      await put(cache, piece, await fetchPiece(piece));
      loaded += piece.bytes;
      onProgress(loaded);
    }
  };
  // One failure does not throw away what the other connections are about to finish.
  const results = await Promise.allSettled(Array.from({ length: CONNECTIONS }, connection));
  for (const result of results) if (result.status === "rejected") throw result.reason;

  for (const file of absent) if (file.parts) await join(cache, file, file.parts);
  if ((await stillNeeded(cache, files)).length > 0) throw new Error("The cache was cleared");
}

/** @param {Piece[]} pieces */
export function size(pieces) {
  return pieces.reduce((sum, piece) => sum + piece.bytes, 0);
}

/**
 * @template {Piece} T
 * @param {Cache} cache
 * @param {T[]} pieces
 */
async function stillNeeded(cache, pieces) {
  // Opened afresh, because a handle goes on showing a cache that has been deleted.
  const held = new Set((await (await caches.open(CACHE_NAME)).keys()).map(({ url }) => url));
  const needed = [];
  for (const piece of pieces) {
    if (held.has(new URL(piece.url, location.href).href)) continue;
    if (!(await inherit(cache, piece))) needed.push(piece);
  }
  return needed;
}

/**
 * Stores a file whole, so that a launch reads one entry and the browser can keep its compiled code.
 * @param {Cache} cache
 * @param {OfflineFile} file
 * @param {Piece[]} parts
 */
async function join(cache, file, parts) {
  const contents = await Promise.all(
    parts.map(async ({ url }) => {
      const response = await cache.match(url);
      if (!response?.body) throw new Error(`${url} has left the cache`);
      return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).blob();
    }),
  );
  await put(cache, file, new Blob(contents, { type: file.type }));
  await Promise.all(parts.map(({ url }) => cache.delete(url)));
}
