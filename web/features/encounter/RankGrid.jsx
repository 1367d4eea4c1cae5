import { TriangleAlert } from "lucide-preact";

/**
 * Nameless creatures by rank and level, each with its cost.
 * @param {object} props
 * @param {import("../../generated/shared").QuickAddRow[]} props.rows
 * @param {string} props.unit what the costs are in
 * @param {(pick: {rank: string, level: string}) => unknown} props.onPick
 */
export function RankGrid({ rows, unit, onPick }) {
  return rows.map(({ rank, label, cells }) => (
    <fieldset key={rank} class="field">
      <legend class="field-label">{label}</legend>
      <div class="chips chips-thirds">
        {cells.map(({ level, cost, is_too_strong }) => (
          <button
            key={level}
            type="button"
            class="chip chip-stacked"
            aria-label={`${label}, level ${level}, cost ${cost} ${unit}${is_too_strong ? ", far above the party" : ""}`}
            onClick={() => onPick({ rank, level })}
          >
            <b>Level {level}</b>{" "}
            <span>
              {is_too_strong && <TriangleAlert class="warned" size={11} />} Cost {cost}
            </span>
          </button>
        ))}
      </div>
    </fieldset>
  ));
}
