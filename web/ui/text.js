/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @type {Intl.DateTimeFormat | undefined} slow to make, and a list wants one for each row */
let dates;

/** @param {number} time milliseconds since 1970 */
export function when(time) {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(time);
}
