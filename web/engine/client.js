// The page's side of the worker. The worker holds only caches, so a dead one is simply replaced.

import { wrap } from "comlink";
import { runtimeAvailable } from "../offline/offline.js";

/** @import { Remote } from "comlink" */
/** @import { Engine, Reply } from "./types.js" */
/** @typedef {{engine: Remote<Engine>, worker: Worker, died: Promise<never>}} Running */

/** @type {Promise<Running> | undefined} */
let running;

/** @returns {Promise<Running>} */
async function launch() {
  await runtimeAvailable();
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Remote<Engine>} */
  const engine = wrap(worker);
  /** @type {(reason: Error) => void} */
  let die = () => {};
  /** @type {Promise<never>} */
  const died = new Promise((_, reject) => {
    die = reject;
  });
  worker.onerror = (event) => die(new Error(event.message ?? "The worker did not load."));
  const lock = `pocket-director-${Math.random()}`;
  try {
    await Promise.race([engine.start(lock), died]);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  const mine = running;
  died.catch(() => {
    worker.terminate();
    if (running === mine) running = undefined;
  });
  navigator.locks?.request(lock, () => die(new Error("The worker was stopped."))).catch(() => {});
  return { engine, worker, died };
}

/**
 * Runs a request on the worker, starting one if there is none.
 * @template T
 * @param {(engine: Remote<Engine>) => Promise<Reply<T>>} request
 * @returns {Promise<Reply<T>>}
 */
export async function withEngine(request) {
  running ??= launch();
  const mine = running;
  /** @type {Running | undefined} */
  let started;
  try {
    started = await mine;
    return await Promise.race([request(started.engine), started.died]);
  } catch (error) {
    started?.worker.terminate();
    if (running === mine) running = undefined;
    const cause = String(error).trim().split("\n").at(-1);
    const message = started
      ? `The rules stopped and have been restarted. What was saved is safe. (${cause})`
      : `The rules could not start. Their download was cut short, or this browser cannot run them. (${cause})`;
    return { error: { code: started ? "crash" : "no_engine", field: null, message } };
  }
}
