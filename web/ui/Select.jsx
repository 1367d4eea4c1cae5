/**
 * One choice out of too many for chips.
 * @param {object} props
 * @param {string} props.label
 * @param {boolean} [props.isLabelHidden]
 * @param {import("../generated/shared").Choice[]} props.choices
 * @param {string} props.value
 * @param {(value: string) => unknown} props.onChange
 */
export function Select({ label, isLabelHidden, choices, value, onChange }) {
  return (
    <label class="field select">
      <span class={isLabelHidden ? "unseen" : "field-label"}>{label}</span>
      <select class="input" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
