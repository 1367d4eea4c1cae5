// The route lives in the address's fragment. Each open sheet holds one entry of the history,
// so that Back closes it.

import { signal } from "@preact/signals";
import { keep, recall } from "../storage/preferences.js";
import { afterPaint } from "./stopwatch.js";

/** @import { Route } from "../generated/shared" */

/** A shared link that the app was opened with, until the import screen takes it. */
export const openedLink = signal("");

/** @param {string} hash */
function parse(hash) {
  const [, screen, id] = hash.split("/");
  if (screen === "open") {
    openedLink.value = hash;
    return { screen: "import", id: "" };
  }
  return { screen: screen || "home", id: id ?? "" };
}

/**
 * @param {string} screen
 * @param {string} [id]
 */
export const href = (screen, id) => (id ? `#/${screen}/${id}` : `#/${screen}`);

/**
 * @param {Route} a
 * @param {Route} b
 */
export const isSameRoute = (a, b) => a.screen === b.screen && a.id === b.id;

// The Home Screen icon has no fragment, so it opens where the GM left off.
export const route = signal(parse(location.hash || recall("route") || ""));

/** How to close each open sheet, the topmost last. */
export const sheets = signal(/** @type {Array<() => void>} */ ([]));

/** `index` counts screens since the app was opened; `depth` counts sheets over this screen. */
let place = { index: history.state?.index ?? 0, depth: 0 };
let isTravelling = false;
/** @type {{hash: string, replace: boolean}[]} */
const unwritten = [];

/** Brings the history into line with the route and the sheets. Going back takes time. */
function settle() {
  if (isTravelling) return;
  const depth = unwritten.length ? 0 : sheets.value.length;
  if (place.depth > depth) {
    isTravelling = true;
    return history.go(depth - place.depth);
  }
  for (const { hash, replace } of unwritten.splice(0)) {
    place = { index: place.index + (replace ? 0 : 1), depth: 0 };
    history[replace ? "replaceState" : "pushState"](place, "", hash);
  }
  while (place.depth < sheets.value.length) {
    place = { ...place, depth: place.depth + 1 };
    history.pushState(place, "");
  }
}

/** Writing history sets the browser to work, so it waits for the paint. `data-history` says so. */
function settleSoon() {
  const { dataset } = document.documentElement;
  if ("history" in dataset) return;
  dataset.history = "";
  afterPaint(() => {
    delete dataset.history;
    settle();
  });
}

function onTravel() {
  place = history.state ?? { index: place.index + 1, depth: 0 };
  if (isTravelling) isTravelling = false;
  else {
    unwritten.length = 0;
    closeSheets(place.depth);
    const now = parse(location.hash);
    history.replaceState(place, "", href(now.screen, now.id));
    if (!isSameRoute(now, route.value)) route.value = now;
  }
  settle();
}

/** @param {number} count */
function closeSheets(count) {
  const closing = sheets.value.slice(count);
  sheets.value = sheets.value.slice(0, count);
  for (const close of closing) close();
}

/**
 * @param {Route} to
 * @param {{replace?: boolean}} [how]
 */
export function navigate(to, { replace = false } = {}) {
  closeSheets(0);
  if (!isSameRoute(to, route.value)) {
    unwritten.push({ hash: href(to.screen, to.id), replace });
    route.value = to;
  }
  settleSoon();
}

/** @param {string} parent the screen to show when the app was opened on this one */
export function goBack(parent) {
  if (place.index > 0) history.back();
  else navigate({ screen: parent, id: "" }, { replace: true });
}

/**
 * @param {() => void} close
 * @returns {() => void} to call when the sheet has closed
 */
export function holdSheet(close) {
  sheets.value = [...sheets.value, close];
  settleSoon();
  return () => {
    sheets.value = sheets.value.filter((each) => each !== close);
    settleSoon();
  };
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a[href^='#/']");
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  navigate(parse(link.getAttribute("href") ?? ""));
}

export function startRouter() {
  history.replaceState(place, "", href(route.value.screen, route.value.id));
  route.subscribe(({ screen, id }) => keep("route", href(screen, id)));

  addEventListener("popstate", onTravel);
  addEventListener("click", onClick);
}
