/** @import { Choice } from "../generated/shared" */
/** @import { ComponentChildren } from "preact" */

/**
 * @param {object} props
 * @param {boolean} [props.isOn]
 * @param {boolean} [props.isSpent] still tappable, but struck through
 * @param {string} [props.label]
 * @param {() => unknown} props.onClick
 * @param {ComponentChildren} props.children
 */
export function Chip({ isOn, isSpent, label, onClick, children }) {
  return (
    <button
      type="button"
      class={isSpent ? "chip chip-spent" : "chip"}
      aria-pressed={isOn}
      aria-label={label}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** @param {{label: string, isLabelHidden?: boolean, layout?: string, children: ComponentChildren}} props */
export function ChipGroup({ label, isLabelHidden, layout = "wrap", children }) {
  return (
    <fieldset class="field">
      <legend class={isLabelHidden ? "unseen" : "field-label"}>{label}</legend>
      <div class={`chips chips-${layout}`}>{children}</div>
    </fieldset>
  );
}

/**
 * One choice out of a few.
 * @param {object} props
 * @param {string} props.label
 * @param {boolean} [props.isLabelHidden]
 * @param {"wrap" | "even" | "thirds" | "scroll"} [props.layout]
 * @param {Choice[]} props.choices
 * @param {unknown} props.value
 * @param {(value: any) => unknown} props.onChange
 */
export function Chips({ choices, value, onChange, ...group }) {
  return (
    <ChipGroup {...group}>
      {choices.map((choice) => (
        <Chip
          key={choice.value}
          isOn={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </Chip>
      ))}
    </ChipGroup>
  );
}
