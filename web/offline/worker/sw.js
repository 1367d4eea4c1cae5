// The service worker. It installs only once the whole app is on the device, then serves it.

import { registerRoute } from "workbox-routing";
import { fill, size } from "./fill.js";
import { CACHE_NAME, deleteOlderBuilds } from "./store.js";

/** @import { Command, Download, OfflineFile, Report } from "../types.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;

/** @type {OfflineFile[]} */
// @ts-expect-error Workbox replaces this expression with the list of files.
const files = self.__WB_MANIFEST;
const total = size(files);
const pages = new BroadcastChannel(registration.scope);

/** @type {Promise<void> | undefined} */
let filling;
/** @type {(() => void)[]} */
const awaitingRepair = [];

/** @param {Partial<Download>} download */
function report(download) {
  pages.postMessage(/** @satisfies {Report} */ ({ build: __BUILD__, download }));
}

/** Fills the cache in full view of the pages, which ask again if it stalls. */
function fillAndReport() {
  filling ??= fill(files, (loaded) => report({ state: "downloading", loaded, total }))
    .catch((error) => {
      report({ state: error.name === "QuotaExceededError" ? "unavailable" : "stalled" });
      throw error;
    })
    .finally(() => {
      filling = undefined;
    });
  return filling;
}

/**
 * Makes good anything that the browser has evicted, then says that the app is ready.
 * @param {string} build the asking page's
 */
async function check(build) {
  await worker.clients.claim();
  try {
    await fillAndReport();
  } catch {
    return; // The pages have been told.
  }
  report({ state: "ready", loaded: total, total });
  for (const resume of awaitingRepair.splice(0)) resume();

  // Any other tab may be running an older build, and may yet ask for that build's files.
  const alone = (await worker.clients.matchAll()).length === 1;
  const updating = registration.installing || registration.waiting;
  if (build === __BUILD__ && alone && !updating) await deleteOlderBuilds();
}

/**
 * @param {Request} request
 * @param {string} path relative to the site's root
 * @returns {Promise<Response>}
 */
async function respond(request, path) {
  const cached = await caches.match(path, { cacheName: CACHE_NAME });
  if (cached) return cached;
  const file = files.find(({ url }) => url === path);
  // Not this build's, so perhaps that of an older tab.
  if (!file) return (await caches.match(request)) ?? fetch(request);
  if (!file.parts) return fetch(request);
  // Evicted, and too large to download a second time beside the repair.
  await new Promise((resume) => {
    awaitingRepair.push(() => resume(undefined));
    check("");
  });
  return respond(request, path);
}

worker.addEventListener("install", (event) => {
  // An update downloads unseen: the build in use is still ready offline.
  event.waitUntil(registration.active ? fill(files, () => {}) : fillAndReport());
});

worker.addEventListener("message", (event) => {
  /** @type {Command} */
  const command = event.data;
  event.waitUntil(command.type === "check" ? check(command.build) : worker.skipWaiting());
});

registerRoute(
  ({ url }) => url.href.startsWith(registration.scope),
  ({ request, url }) => {
    const path = (url.origin + url.pathname).slice(registration.scope.length);
    return respond(request, path || "index.html");
  },
);
