import { signal } from "@preact/signals";

/** @import { Problem } from "../generated/shared" */
/** @typedef {{text: string, isError: boolean, undo?: () => unknown}} Toast */

const SHOWN_MS = 7000;

export const currentToast = signal(/** @type {Toast | null} */ (null));
/** @type {WeakSet<Problem>} */
const claimed = new WeakSet();
let timer = 0;

/** @param {Toast} next */
function show(next) {
  clearTimeout(timer);
  currentToast.value = next;
  timer = setTimeout(expire, SHOWN_MS);
}

/** A toast stays for as long as the keyboard is in it. */
function expire() {
  if (document.querySelector(".toast :focus-visible")) timer = setTimeout(expire, SHOWN_MS);
  else dismissToast();
}

export function dismissToast() {
  currentToast.value = null;
}

/**
 * @param {string} text
 * @param {() => unknown} [undo]
 */
export const toast = (text, undo) => show({ text, isError: false, undo });

/** @param {Problem} problem shown as a toast, unless a field claims it first */
export function report(problem) {
  setTimeout(() => claimed.has(problem) || show({ text: problem.message, isError: true }));
  return problem;
}

/**
 * Takes a problem with a typed value, to show beside the field.
 * @param {unknown} outcome what a field's `onChange` resolved to
 * @returns {string} the message, or "" if there is none for the field
 */
export function claim(outcome) {
  const problem = /** @type {Problem | null | undefined} */ (outcome);
  if (problem?.code !== "invalid") return "";
  claimed.add(problem);
  return problem.message;
}
