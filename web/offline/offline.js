// The page's side of working offline: starts the service worker and mirrors it in signals.

import { signal } from "@preact/signals";

/** @import { Command, Download, Report } from "./types.js" */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** How much of the app is on the device. `loaded` and `total` are bytes over the network. */
export const download = signal(
  /** @type {Download} */ ({ state: "checking", loaded: 0, total: 0 }),
);

/** Whether another build is wholly on the device, for `applyUpdate` to switch to. */
export const updateReady = signal(false);

/** Missing on plain HTTP and in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let retryDelay = FIRST_RETRY_MS;
let retryTimer = 0;

/**
 * Downloads the app if need be, and watches for updates. Call it once.
 * @param {Promise<unknown>} launch an app that is on the device is checked only after this
 */
export function startOffline(launch) {
  if (!workers) return show({ state: "unavailable" });
  const reports = new BroadcastChannel(new URL(".", location.href).href);
  reports.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    show(data.download);
    if (data.download.state === "ready" && data.build !== __BUILD__) updateReady.value = true;
  };
  workers.addEventListener("controllerchange", () => check(workers.controller));
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  if (workers.controller) launch.then(connect);
  else connect();
}

/**
 * Resolves when Python can start without downloading anything a second time.
 * @returns {Promise<void>}
 */
export async function runtimeAvailable() {
  // A service worker takes control only once it has everything.
  if (!workers || workers.controller) return;
  await new Promise((resolve) => {
    workers.addEventListener("controllerchange", resolve);
    download.subscribe(({ state }) => state === "unavailable" && resolve(undefined));
  });
}

/** Switches to the new build and reloads this tab. Other tabs carry on with the build they have. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  send(waiting, { type: "activate" });
}

/** @param {Partial<Download>} change */
function show(change) {
  if (download.value.state === "unavailable") return;
  const before = download.value.loaded;
  download.value = { ...download.value, ...change };
  if (download.value.loaded > before) retryDelay = FIRST_RETRY_MS;
  if (change.state === "stalled") retryLater();
}

function retryLater() {
  if (retryTimer) return;
  retryTimer = setTimeout(connect, retryDelay);
  retryDelay = Math.min(retryDelay * 2, LONGEST_RETRY_MS);
}

async function connect() {
  clearTimeout(retryTimer);
  retryTimer = 0;
  try {
    registration = await workers?.register("sw.js");
  } catch (error) {
    // A TypeError is a failed download. Anything else is the browser refusing.
    return show({ state: error instanceof TypeError ? "stalled" : "unavailable" });
  }
  if (!registration) return;
  registration.onupdatefound = () => follow(registration?.installing);
  follow(registration.installing ?? registration.waiting);
  check(registration.active);
}

/** Coming back to the app, or to a signal, is the moment to look at the cache and for updates. */
async function refresh() {
  await connect();
  // Out of signal this fails, and the next time will do.
  registration?.update().catch(() => {});
}

/** @param {ServiceWorker | null | undefined} worker one that is not yet active */
function follow(worker) {
  if (!worker) return;
  worker.onstatechange = () => {
    const active = registration?.active;
    if (worker.state === "installed" && active) updateReady.value = true;
    if (worker.state === "redundant" && !active) show({ state: "stalled" });
    if (worker.state === "activated" && !workers?.controller) check(worker);
  };
  worker.onstatechange(new Event("statechange"));
}

/** @param {ServiceWorker | null} worker */
function check(worker) {
  if (worker) send(worker, { type: "check", build: __BUILD__ });
}

/**
 * @param {ServiceWorker} worker
 * @param {Command} command
 */
function send(worker, command) {
  worker.postMessage(command);
}
