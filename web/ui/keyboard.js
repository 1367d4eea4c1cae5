// Keeps a keyboard's or a screen reader's place while the page changes under it.

import { useLayoutEffect, useRef } from "preact/hooks";

/** Not fields, which would bring up a phone's keyboard. */
const CONTROLS = "a[href], button:enabled, summary";

/** Each ancestor of what has the focus, innermost first, and how many controls precede it there. */
let trail = /** @type {{parent: Element, place: number}[]} */ ([]);
let wasInDock = false;
let focused = /** @type {HTMLElement | null} */ (null);

/** @param {Element} parent */
const controlsIn = (parent) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(CONTROLS)]);

/** @param {FocusEvent} event */
function remember({ target }) {
  const element = /** @type {HTMLElement} */ (target);
  const earlier = controlsIn(document.body).filter(
    (each) => each.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  focused = element;
  wasInDock = element.matches(".dock *");
  trail = [];
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    trail.push({ parent, place: earlier.filter((each) => parent?.contains(each)).length });
  }
}

/** Gives the focus to whatever has taken the place of a control that is gone. */
function recover() {
  if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
  if (![document.body, focused].some((each) => each === document.activeElement)) return;
  const nearby = trail.flatMap(({ parent, place }) => {
    const controls = controlsIn(parent);
    return [...controls.slice(place), ...controls.slice(0, place).reverse()];
  });
  // One turn's dock leads to the next turn's.
  const next = wasInDock ? nearby.filter((each) => each.matches(".dock .button")) : [];
  for (const control of [...next, ...nearby]) {
    control.focus({ preventScroll: true });
    if (document.activeElement === control) return;
  }
}

export function keepFocus() {
  addEventListener("focusin", remember);
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}

/** The attributes of a screen's heading, which takes the focus when the screen opens. */
export function useHeading() {
  const ref = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return { ref, tabIndex: -1 };
}
