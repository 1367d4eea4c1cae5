// The view on the screen, and the one queue through which it is fetched and changed.

import { batch, signal } from "@preact/signals";
import { withEngine } from "../engine/client.js";
import welcome from "../generated/welcome.json";
import { changeCount } from "../storage/records.js";
import { rememberedView } from "../storage/views.js";
import { loadGame } from "../systems/index.js";
import { report } from "../ui/messages.js";
import { isSameRoute, navigate, route, startRouter } from "./router.js";

/** @import { Args } from "../engine/types.js" */
/** @import { Acted, Problem, Route, Shell, View } from "../generated/shared" */
/** @typedef {Omit<Acted, "writes"> | {error: Problem}} ActReply */

export const view = signal(/** @type {View | null} */ (null));
/** The open screen's own state, such as whose turn is being entered. Python draws with it. */
export const focus = signal(/** @type {Args} */ ({}));
export const areRulesReady = signal(false);
/** Why nothing can be shown at all. */
export const failure = signal("");

const otherTabs = new BroadcastChannel("pocket-director:changes");
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The revisions behind the latest view, which every change is made against. */
let seen = /** @type {View["seen"]} */ ({});
/** The change that waits for the rules to start. */
let waiting = "";
/** A route whose view came with the change that led to it. */
let arrivedAt = /** @type {Route | null} */ (null);

/** The frame of the open screen. Only for screens that have a party. */
export const shell = () => /** @type {Shell} */ (view.value?.shell);

/**
 * One request at a time. `<html data-busy>` says that some are outstanding.
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const result = queue.then(task);
  const { dataset } = document.documentElement;
  dataset.busy = "";
  const mine = result
    .catch(() => {})
    .then(() => {
      if (queue === mine) delete dataset.busy;
    });
  queue = mine;
  return result;
}

/** @param {View} next */
function draw(next) {
  seen = next.seen;
  view.value = next;
}

/** @param {Route} wanted */
async function drawRemembered(wanted) {
  const remembered = await rememberedView(wanted).catch(() => null);
  const isFirstLaunch = !remembered && (await changeCount().catch(() => 0)) === 0;
  const first = { route: wanted, screen: "welcome", shell: null, body: welcome, seen: {} };
  const next = remembered ?? (isFirstLaunch && wanted.screen !== "import" ? first : null);
  if (next?.shell) await loadGame(next.shell.game);
  if (areRulesReady.value || wanted !== route.value) return;
  if (next) draw(next);
  else if (view.value) view.value = { ...view.value, route: wanted, screen: "waiting" };
}

export function refresh() {
  const [wanted, sent] = [route.value, focus.value];
  return inTurn(async () => {
    if (wanted !== route.value) return null;
    const reply = await withEngine((engine) => engine.show({ route: wanted, focus: sent }));
    if ("error" in reply) {
      if (!areRulesReady.value) failure.value = reply.error.message;
      return report(reply.error);
    }
    if (reply.shell) await loadGame(reply.shell.game);
    if (wanted !== route.value) return null;
    draw(reply);
    if (!areRulesReady.value) announceReady();
    return null;
  });
}

function announceReady() {
  performance.mark("rules-ready");
  document.documentElement.dataset.rules = "ready";
  batch(() => {
    areRulesReady.value = true;
    failure.value = "";
  });
  withEngine((engine) => engine.warm(view.value?.shell?.game ?? ""));
}

/**
 * Changes the screen's own state. Nothing is stored, and a refused value is taken back.
 * @param {Args} next
 * @returns {Promise<Problem | null>}
 */
export async function setFocus(next) {
  const before = focus.value;
  focus.value = next;
  const problem = await refresh();
  if (problem && focus.value === next) focus.value = before;
  return problem;
}

/**
 * Asks Python for a change, stores it and draws the result.
 * @param {string} action
 * @param {Args} args
 * @param {{focus?: Args, key?: string}} how `focus` replaces the screen's state once the change
 *   is made. Changes with one `key` are steps of one edit.
 * @returns {Promise<ActReply>}
 */
export async function send(action, args, how) {
  const from = view.value?.route ?? route.value;
  const key = how.key ?? `${Math.random()}`;
  if (!areRulesReady.value) {
    if (waiting && waiting !== key) {
      const message = "The rules are still starting. Your first change is waiting for them.";
      return { error: { code: "busy", field: null, message } };
    }
    waiting = key;
  }
  // A view from before the rules started may be stale, and the change is made against that.
  const early = areRulesReady.value ? null : seen;
  return inTurn(async () => {
    const request = { route: from, focus: how.focus ?? focus.value, action, args };
    const isHere = () => isSameRoute(from, route.value);
    const against = early && waiting ? early : seen;
    const reply = await withEngine((engine) =>
      engine.act({ ...request, focus: isHere() ? request.focus : {}, seen: against }),
    );
    waiting = "";
    if ("error" in reply) {
      if (["conflict", "crash", "gone"].includes(reply.error.code)) refresh();
      return reply;
    }
    otherTabs.postMessage(null);
    seen = reply.view.seen;
    if (reply.view.shell) await loadGame(reply.view.shell.game);
    if (isHere())
      arrive(
        reply.view,
        how.focus,
        action === "delete" || ["welcome", "import"].includes(from.screen),
      );
    return reply;
  });
}

/**
 * @param {View} next
 * @param {Args | undefined} nextFocus
 * @param {boolean} replace whether Back should skip the screen being left
 */
function arrive(next, nextFocus, replace) {
  batch(() => {
    if (nextFocus) focus.value = nextFocus;
    if (!isSameRoute(next.route, route.value)) {
      arrivedAt = next.route;
      navigate(next.route, { replace });
    }
    draw(next);
  });
}

/** Resolves once the rules have answered, or failed to start. */
export function startSession() {
  startRouter();
  route.subscribe((wanted) => {
    focus.value = {};
    if (wanted === arrivedAt) return;
    refresh();
    if (!areRulesReady.peek()) drawRemembered(wanted);
  });
  otherTabs.onmessage = refresh;
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return queue;
}
