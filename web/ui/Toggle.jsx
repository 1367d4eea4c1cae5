/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} [props.hint]
 * @param {boolean} [props.isLabelHidden]
 * @param {boolean} props.value
 * @param {(value: boolean) => unknown} props.onChange
 */
export function Toggle({ label, hint, isLabelHidden, value, onChange }) {
  return (
    <button
      type="button"
      role="switch"
      class={isLabelHidden ? "toggle toggle-bare" : "toggle"}
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      <span class={isLabelHidden ? "unseen" : "grow"}>
        {label}
        {hint && <span class="row-detail">{hint}</span>}
      </span>
      <span class="toggle-track" />
    </button>
  );
}
