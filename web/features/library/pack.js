// Getting a game's official bestiary: from its publisher's address, a picked file or this site.

import { effect, signal } from "@preact/signals";
import { act } from "../../app/actions.js";
import { areRulesReady, view } from "../../app/session.js";
import { claim } from "../../ui/messages.js";

/** How far it has got, from 0 to 1; null while nothing is on its way. */
export const progress = signal(/** @type {number | null} */ (null));
export const failure = signal("");
let download = new AbortController();

export const cancel = () => download.abort();

/** @param {string} game whether `python build.py --bestiary` put its bestiary in this site */
export const isBuiltIn = (game) => game in __PACKS__;

/**
 * @param {string} url
 * @param {number} size
 */
async function fetchText(url, size) {
  download = new AbortController();
  const response = await fetch(url, { signal: download.signal, referrerPolicy: "no-referrer" });
  if (!response.ok) {
    throw new RangeError(`The server did not have the bestiary (error ${response.status}).`);
  }
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      loaded += chunk.length;
      progress.value = Math.min(loaded / size, 1);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).text();
}

/**
 * @param {string} game
 * @param {() => Promise<string>} read
 * @param {string} otherwise what to say when it cannot be read to its end
 */
async function store(game, read, otherwise) {
  if (progress.peek() !== null) return;
  failure.value = "";
  progress.value = 0;
  let cause = "";
  try {
    cause = claim(await act("store_pack", { game, text: await read() }));
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    if (name !== "AbortError") cause = name === "RangeError" ? message : otherwise;
  }
  failure.value = cause && `${cause} Nothing was changed.`;
  progress.value = null;
}

/**
 * @param {string} game
 * @param {{url: string, size: number}} pack
 */
export const downloadPack = (game, { url, size }) =>
  store(
    game,
    () => fetchText(url, size),
    "The connection failed before the bestiary arrived. Check your signal, or sign in to this Wi-Fi, and try again.",
  );

/**
 * @param {string} game
 * @param {File} file
 */
export const pickPack = (game, file) => store(game, () => file.text(), "That file would not open.");

/** @type {Set<string>} */
const tried = new Set();

effect(() => {
  const { game = "", has_pack } = view.value?.shell ?? {};
  if (!areRulesReady.value || has_pack || !isBuiltIn(game) || tried.has(game)) return;
  tried.add(game);
  downloadPack(game, __PACKS__[game]);
});
