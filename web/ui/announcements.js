// What a screen reader is told without being asked: results, and odds that have moved.

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const PAUSE_MS = 600;
const KEPT_MS = 2000;

export const announcement = signal("");
/** The latest words of each speaker, so that a burst of taps is heard once. */
const unspoken = /** @type {Map<unknown, string>} */ (new Map());
let timer = 0;

function speak() {
  announcement.value = [...new Set(unspoken.values())].join(" ");
  unspoken.clear();
  timer = setTimeout(() => {
    announcement.value = "";
  }, KEPT_MS);
}

/**
 * @param {unknown} speaker
 * @param {string} text
 */
export function announce(speaker, text) {
  unspoken.set(speaker, text);
  clearTimeout(timer);
  timer = setTimeout(speak, PAUSE_MS);
}

/** @param {string} text spoken when it changes. What a screen opens with is there to be read. */
export function useAnnouncement(text) {
  const last = useRef("");
  useEffect(() => {
    if (text && last.current) announce(last, text);
    last.current ||= text;
  }, [text]);
}
