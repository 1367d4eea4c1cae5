// Runs Python, feeds it the records it asks for, and stores what it changes.

import { expose } from "comlink";
import { changeCount, commit, deviceId, fetchNeeded } from "../storage/records.js";
import { rememberView } from "../storage/views.js";
import { startPython } from "./python.js";

/** @import { Engine, Reply } from "./types.js" */

const SLICE_MS = 4;
const REPORT_MS = 150;
// After the first screen's own odds.
const WARM_DELAY_MS = 200;
// The page numbers its jobs from 1.
const WARM_JOB = 0;
const starting = startPython();
// Opens the database while Python starts. A refusal is reported by the first request.
changeCount().catch(() => {});

/** The change count that Python's cache reflects; -1 when it cannot be trusted. */
let known = -1;
let device = "";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<number>} */
const wanted = new Set();

/**
 * @param {string} name
 * @param {object} [request]
 */
async function call(name, request = {}) {
  return JSON.parse((await starting).call(name, JSON.stringify(request)));
}

/**
 * Drops Python's cache if anything else has written, and says whether it did.
 * @param {number} [count] the change count, if it has just been read
 */
async function forgetIfStale(count) {
  count ??= await changeCount();
  if (count === known) return false;
  await call("forget");
  known = count;
  return true;
}

/**
 * Calls Python, with the records that it asks for. Its cache may be stale.
 * @param {string} name
 * @param {object} request
 */
async function callSupplied(name, request) {
  if (known < 0) await forgetIfStale();
  for (;;) {
    const reply = await call(name, request);
    if (!reply?.need) return reply;
    const { count, ...found } = await fetchNeeded(reply.need);
    await forgetIfStale(count);
    await call("supply", found);
  }
}

/**
 * Calls Python against the records as they are now.
 * @param {string} name
 * @param {object} request
 */
async function withRecords(name, request) {
  await forgetIfStale();
  return callSupplied(name, request);
}

/**
 * One task at a time, so that nothing sees a change that is not yet stored.
 * @template T
 * @param {() => Promise<Reply<T>>} task
 * @returns {Promise<Reply<T>>}
 */
function inTurn(task) {
  const result = queue.then(task).catch((error) => {
    known = -1;
    if (!(error instanceof DOMException)) throw error;
    const cause =
      error.name === "QuotaExceededError"
        ? "This device's storage is full"
        : `The browser refused to use its storage (${error.name})`;
    return { error: { code: "storage", field: null, message: `${cause}. Nothing was changed.` } };
  });
  queue = result.catch(() => {});
  return result;
}

/** Lets waiting messages in. A timer would be clamped to 4 ms. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Steps through a job, with taps in between, for as long as it is wanted.
 * @param {number} job
 * @param {() => Promise<any>} start
 * @param {(progress: number) => void} onProgress
 */
async function runJob(job, start, onProgress) {
  wanted.add(job);
  let nextReport = performance.now() + REPORT_MS;
  let reply = await inTurn(async () => (wanted.has(job) ? start() : {}));
  while ("progress" in reply && wanted.has(job)) {
    const until = performance.now() + SLICE_MS;
    do reply = await call("step", { job });
    while ("progress" in reply && performance.now() < until);
    if ("progress" in reply) {
      // Each report redraws the page, which a quick job should not wait for.
      if (performance.now() > nextReport) {
        onProgress(reply.progress);
        nextReport = performance.now() + REPORT_MS;
      }
      await breathe();
      await queue;
    }
  }
  wanted.delete(job);
  await call("drop", { job });
  return reply;
}

/** @type {Engine} */
const engine = {
  async start(lock) {
    // The page asks for this lock too, and gets it only when this worker has died.
    if (navigator.locks) {
      await new Promise((held) => {
        // A browser that refuses storage refuses locks too. The first read will say so.
        navigator.locks.request(lock, () => new Promise(() => held(0))).catch(held);
      });
    }
    await starting;
  },

  show: (request) =>
    inTurn(async () => {
      const view = await withRecords("show", { ...request, now: Date.now() });
      if (!view.error && Object.keys(request.focus).length === 0) {
        // Only the next launch's first paint depends on this.
        rememberView(view).catch(() => {});
      }
      return view;
    }),

  act: (request) =>
    inTurn(async () => {
      const nonce = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).padStart(13, "0");
      device ||= await deviceId(nonce);
      const stamped = { ...request, now: Date.now(), nonce, device };
      // The commit itself notices a stale cache, so a tap need not wait to ask first.
      for (;;) {
        const { writes, ...reply } = await callSupplied("act", stamped);
        if (!writes?.length) {
          if (!(await forgetIfStale())) return reply;
        } else if (await commit(writes, reply.view, known)) {
          known += 1;
          return reply;
        } else known = -1;
      }
    }),

  ask: (request, onProgress) => runJob(request.job, () => withRecords("ask", request), onProgress),
  drop: (job) => void wanted.delete(job),
  warm(game) {
    const start = () => call("warm", { job: WARM_JOB, game });
    setTimeout(() => runJob(WARM_JOB, start, () => {}), WARM_DELAY_MS);
  },
};

expose(engine);
// For the benchmark, and for a developer's console.
Object.assign(self, { heapBytes: async () => (await starting).heapBytes() });
