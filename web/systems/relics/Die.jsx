/** Where the pips of each face sit, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {{face: number, isAuto?: boolean}} props an Auto Result is written, and 0 is a blank */
export function Die({ face, isAuto }) {
  return (
    <svg
      class={`relics-die ${isAuto || !face ? "is-unrolled" : ""}`}
      viewBox="0 0 40 40"
      aria-hidden="true"
    >
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {isAuto ? (
        <text x="20" y="26">
          A{face}
        </text>
      ) : (
        PIPS[face - 1]?.map((at) => (
          <circle key={at} cx={11 + 9 * (at % 3)} cy={11 + 9 * Math.floor(at / 3)} r="3.4" />
        ))
      )}
    </svg>
  );
}
