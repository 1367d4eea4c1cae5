import { proxy } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import { withEngine } from "../engine/client.js";
import { report } from "../ui/messages.js";
import { areRulesReady, view } from "./session.js";
import { afterPaint, stopwatch } from "./stopwatch.js";

/** @import { Args } from "../engine/types.js" */
/** @import { Problem } from "../generated/shared" */

/**
 * @template T
 * @typedef {{result: T | null, problem: Problem | null, progress: number, isBusy: boolean}} Job
 *   While it is busy, `result` is the answer to the question before.
 */

let lastJob = 0;

/**
 * A question changes nothing, so one that loses its worker is simply put to the next.
 * @param {Parameters<import("../engine/types.js").Engine["ask"]>[0]} request
 * @param {() => boolean} [isWanted]
 * @param {(progress: number) => void} [onProgress]
 * @returns {Promise<any>}
 */
async function ask(request, isWanted = () => true, onProgress = () => {}) {
  const tell = proxy((/** @type {number} */ made) => isWanted() && onProgress(made));
  const once = () => withEngine((engine) => engine.ask(request, tell));
  const reply = await once();
  return "error" in reply && reply.error.code === "crash" && isWanted() ? once() : reply;
}

/**
 * Asks Python a question about the open screen, and asks again when the records or `args` change.
 * It never holds up a tap, and an answer that is no longer wanted is dropped.
 * @param {string} name
 * @param {Args | null} [args] null to ask nothing
 * @param {unknown} [again] any change asks again
 * @returns {Job<any>}
 */
export function useJob(name, args = {}, again = null) {
  const { route, seen } = view.value ?? {};
  const isReady = areRulesReady.value;
  const question = JSON.stringify([name, args, route, seen, again]);
  const [answer, setAnswer] = useState({ question: "", result: null, problem: null });
  const [progress, setProgress] = useState(0);

  useLayoutEffect(() => {
    if (!isReady || !route || !args) return;
    const job = ++lastJob;
    let state = "asked";
    const done = stopwatch(`job:${name}`);
    const isWanted = () => state === "asked";
    setProgress(0);
    const start = async () => {
      const reply = isWanted() && (await ask({ job, route, name, args }, isWanted, setProgress));
      if (!isWanted()) return;
      state = "answered";
      setAnswer({ question, result: reply.result ?? null, problem: reply.error ?? null });
      done();
    };
    // A new screen or sheet is enough work for one frame. Otherwise Python works during the paint.
    if (answer.question) start();
    else afterPaint(start);
    return () => {
      if (state === "asked") withEngine((engine) => engine.drop(job));
      state = "dropped";
    };
  }, [question, isReady]);

  const isBusy = args !== null && answer.question !== question;
  const problem = answer.question === question ? answer.problem : null;
  return { result: args ? answer.result : null, problem, progress, isBusy };
}

/**
 * Asks a quick question once, as a tap does. A problem is shown as a toast.
 * @param {string} name
 * @param {Args} args
 * @returns {Promise<any>} the answer, or null
 */
export async function askOnce(name, args) {
  const route = /** @type {import("../generated/shared").View} */ (view.value).route;
  const reply = await ask({ job: ++lastJob, route, name, args });
  if (reply.error) report(reply.error);
  return reply.result ?? null;
}
