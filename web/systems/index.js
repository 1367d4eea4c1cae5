// The games' own forms and panels, each loaded when it is first played.

/** @import { GameUi } from "./types.js" */

/** @type {Record<string, () => Promise<{game: GameUi}>>} */
const GAMES = {
  draw_steel: () => import("./draw_steel/index.js"),
  mcdm_playtest: () => import("./mcdm_playtest/index.js"),
  openquest: () => import("./openquest/index.js"),
  relics: () => import("./relics/index.js"),
};

/** @type {Record<string, GameUi>} */
const loaded = {};

/** @param {string} id */
export async function loadGame(id) {
  loaded[id] ??= (await GAMES[id]()).game;
}

/** @param {string} id of a game whose view is on the screen, and which is therefore loaded */
export const gameUi = (id) => loaded[id];
