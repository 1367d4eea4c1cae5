// The one thing that the players' screens are given: the player view of the run last on screen.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { keep, recall } from "../../storage/preferences.js";

/** @import { PlayerView, RunView } from "../../generated/shared" */
/** @typedef {{label: string, view: PlayerView}} Stage A run's own name could be a spoiler. */

export const isPlayersWindow = location.hash === "#/players";
export const stage = signal(/** @type {Stage | null} */ (recall("stage")));
/** It outlasts Back and a reload, so that neither shows the players the GM's screen. */
export const isFacingPlayers = signal(recall("facing") === true);

/** @param {boolean} isFacing */
export function facePlayers(isFacing = true) {
  keep("facing", isFacing);
  isFacingPlayers.value = isFacing;
}

export function openPlayersWindow() {
  open("#/players", "pocket-director-players", "popup,width=900,height=600");
}

/** @param {RunView} run */
export function useStage({ label, players }) {
  useLayoutEffect(() => {
    stage.value = { label, view: players };
  }, [label, players]);
  // After the paint, since the page waits while it is written.
  useEffect(() => keep("stage", { label, view: players }), [label, players]);
}
