/** @param {() => void} then a timer set in a frame callback fires once that frame is painted */
export const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));

/**
 * Times something up to its paint, for the benchmark and the browser's own profiler.
 * @param {string} name
 * @returns {() => void} to call when it has been drawn
 */
export function stopwatch(name) {
  const start = performance.now();
  return () =>
    afterPaint(() => {
      performance.measure(name, { start });
      performance.clearMeasures(name);
    });
}
