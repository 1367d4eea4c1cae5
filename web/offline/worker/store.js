// The device's copies of the site: one cache for each build.

import { cacheName, cachePrefix } from "../cache-name.js";

/** @import { Piece } from "../types.js" */

const SITE = new URL(".", location.href);
export const CACHE_NAME = cacheName(SITE);

/** This app's caches, oldest first. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(SITE)));
}

/**
 * @param {Cache} cache
 * @param {Piece} piece
 * @param {Blob} content
 */
export function put(cache, piece, content) {
  const headers = { "Content-Type": content.type, ETag: piece.revision };
  return cache.put(piece.url, new Response(content, { headers }));
}

/**
 * Copies a piece from another build that has the very same one, and says whether there was one.
 * @param {Cache} cache
 * @param {Piece} piece
 */
export async function inherit(cache, piece) {
  for (const name of await cacheNames()) {
    const response = await caches.match(piece.url, { cacheName: name });
    if (response?.headers.get("ETag") === piece.revision) {
      await cache.put(piece.url, response);
      return true;
    }
  }
  return false;
}

/** Newer caches stay: they are updates on their way. */
export async function deleteOlderBuilds() {
  const names = await cacheNames();
  const older = names.slice(0, Math.max(names.indexOf(CACHE_NAME), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}
