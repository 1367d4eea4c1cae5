// A lost signal often gives no error, only silence.
const SILENCE_MS = 15_000;

/**
 * Downloads one piece. Rejects if the connection fails or goes quiet, or if the content is not
 * what this build expects, as when the site is deployed again in mid-download.
 * @param {import("../types.js").Piece} piece
 * @returns {Promise<Blob>}
 */
export async function fetchPiece({ url, revision }) {
  const silence = new AbortController();
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  };
  try {
    heard();
    const response = await fetch(url, { cache: "no-cache", signal: silence.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      heard();
    }
    const content = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    if ((await checksum(content)) !== revision) throw new Error(`${url} is from another build`);
    return content;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Blob} content */
async function checksum(content) {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
