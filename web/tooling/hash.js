import { createHash } from "node:crypto";

/**
 * The SHA-256 of some content, in base64 as the service worker computes it.
 * @param {Uint8Array} content
 */
export function checksum(content) {
  return createHash("sha256").update(content).digest("base64");
}

/**
 * A short name for some content.
 * @param {Iterable<string | Uint8Array>} contents
 */
export function shortHash(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}
