// Small things about this device that can be lost without harm. A browser may forbid even looking.

const PREFIX = "pocket-director:";

/**
 * @param {string} key
 * @returns {any} null when there is nothing
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It is only a convenience.
  }
}

/**
 * @param {string} key
 * @param {() => void} onChange called when another window changes it
 * @returns {() => void} stops watching
 */
export function watch(key, onChange) {
  const listener = (/** @type {StorageEvent} */ event) => event.key === PREFIX + key && onChange();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
