// What components call to change something. Each resolves to the problem, or to null; a problem
// that no field claims is shown as a toast.

import { signal } from "@preact/signals";
import { report, toast } from "../ui/messages.js";
import { href, route } from "./router.js";
import { send, view } from "./session.js";
import { stopwatch } from "./stopwatch.js";

/** @import { Args } from "../engine/types.js" */
/** @import { Problem, Undo } from "../generated/shared" */
/** @typedef {Array<string | number>} Path */
/** @typedef {{screen: string, key: string | undefined, changes: Undo[]}} Step */

const MOST_STEPS = 200;
const undone = signal(/** @type {Step[]} */ ([]));
const done = signal(/** @type {Step[]} */ ([]));
/** One address shows whichever table is in use, and Undo must not reach an unseen one. */
const here = () => `${href(route.value.screen, route.value.id)} ${view.value?.shell?.table}`;
/** @param {Step[]} steps */
const latestHere = (steps) => steps.findLast((step) => step.screen === here());

/**
 * @param {string} action one of `pyrules.api`'s actions
 * @param {Args} [args]
 * @param {{focus?: Args, key?: string}} [how]
 * @returns {Promise<Problem | null>}
 */
export async function act(action, args = {}, how = {}) {
  const screen = here();
  const isGames = ["move", "tool"].includes(action);
  const stop = stopwatch(`tap:${isGames ? `${view.value?.body.type}.${args.name}` : action}`);
  const reply = await send(action, args, how);
  if ("error" in reply) return report(reply.error);
  stop();
  const step = reply.undo.length ? remember({ screen, key: how.key, changes: reply.undo }) : null;
  if (reply.notice) toast(reply.notice, step ? () => reverse(step, done, undone) : undefined);
  return null;
}

/** @param {Step} step typing in one field makes one step, however many keys it takes */
function remember(step) {
  const last = done.value.at(-1);
  const isSameEdit =
    step.key && last?.key === step.key && last.screen === step.screen && !last.changes[1];
  const merged =
    isSameEdit && !step.changes[1]
      ? { ...step, changes: [{ before: last.changes[0].before, after: step.changes[0].after }] }
      : step;
  done.value = [...done.value.slice(-MOST_STEPS, merged === step ? undefined : -1), merged];
  undone.value = undone.value.filter((each) => each.screen !== step.screen);
  return merged;
}

/**
 * @param {Step | undefined} step
 * @param {typeof done} from
 * @param {typeof done} to
 */
async function reverse(step, from, to) {
  if (!step) return;
  from.value = from.value.filter((each) => each !== step);
  const stop = stopwatch("tap:restore");
  const reply = await send("restore", { changes: step.changes }, {});
  stop();
  if ("error" in reply) report(reply.error);
  else to.value = [...to.value, { ...step, key: undefined, changes: reply.undo }];
}

/** Undo and redo for the edits made on the open screen. */
export const edits = {
  canUndo: () => Boolean(latestHere(done.value)),
  canRedo: () => Boolean(latestHere(undone.value)),
  undo: () => reverse(latestHere(done.value), done, undone),
  redo: () => reverse(latestHere(undone.value), undone, done),
};

/**
 * Sets a field of the screen's record. On a run, a path under "setup" amends it as an event.
 * @param {Path} path field names and, within a list, ids
 * @returns {(value: unknown) => Promise<Problem | null>}
 */
export const set =
  (...path) =>
  (value) =>
    act("edit", { path, value }, { key: typeof value === "string" ? path.join(".") : undefined });

/**
 * @param {Path} path
 * @param {unknown} value
 */
export const append = (path, value) => act("edit", { path, value, operation: "append" });

/** @param {Path} path */
export const remove = (...path) => act("edit", { path, operation: "remove" });

/**
 * @param {string} name one of the scene kind's tools
 * @param {Args} [args]
 */
export const tool = (name, args = {}) => act("tool", { name, args });

/**
 * @param {string} name one of the scene kind's moves
 * @param {Args} [args]
 * @param {Args} [focus] the screen's state afterwards; by default the next turn's blank one
 */
export const move = (name, args = {}, focus = {}) => act("move", { name, args }, { focus });
