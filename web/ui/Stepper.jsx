import { Minus, Plus } from "lucide-preact";
import { useId } from "preact/hooks";
import { announce } from "./announcements.js";
import { pressable } from "./Button.jsx";
import { describedBy, FieldError } from "./FieldError.jsx";
import { useDraft } from "./useDraft.js";

/**
 * A whole number, stepped or typed. Typed text goes to Python as it is, to be read there.
 * @param {object} props
 * @param {import("../generated/shared").Bounds} props.bounds
 * @param {string} [props.label] instead of the one in `bounds`
 * @param {boolean} [props.isLabelHidden]
 * @param {number | string} props.value text only while Python has yet to read it
 * @param {number} [props.step]
 * @param {(value: number | string) => unknown} props.onChange
 * @param {() => unknown} [props.onBelow] what stepping below the least does, such as removing
 */
export function Stepper(props) {
  const { bounds, label = bounds.label, isLabelHidden, value, step = 1, onBelow } = props;
  const { draft, setDraft, error, submit } = useDraft(props.onChange);
  const id = useId();
  const from = typeof draft === "number" && !error ? draft : Number(value) || 0;
  const isLeast = from <= bounds.min;
  /** @param {number} next */
  const stepTo = (next) => {
    announce(id, `${label} ${next}.`);
    return submit(next);
  };
  return (
    <div class={isLabelHidden ? "stepper stepper-bare" : "stepper"}>
      <label for={id} class={isLabelHidden ? "unseen" : "grow"}>
        {label}
      </label>
      <div class="stepper-controls">
        <button
          type="button"
          aria-label={`${label}: less`}
          {...pressable(
            () => (isLeast ? onBelow?.() : stepTo(Math.max(from - step, bounds.min))),
            isLeast && !onBelow,
          )}
        >
          <Minus size={18} />
        </button>
        <input
          id={id}
          // The numeric keypad has no minus sign on iOS.
          inputMode={bounds.min < 0 ? "text" : "numeric"}
          autoComplete="off"
          enterKeyHint="done"
          value={draft ?? value}
          {...describedBy(`${id}-error`, error)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onChange={(event) => submit(event.currentTarget.value)}
        />
        <button
          type="button"
          aria-label={`${label}: more`}
          {...pressable(() => stepTo(Math.min(from + step, bounds.max)), from >= bounds.max)}
        >
          <Plus size={18} />
        </button>
      </div>
      <FieldError id={`${id}-error`} message={error} />
    </div>
  );
}
