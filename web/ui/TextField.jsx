import { useId } from "preact/hooks";
import { view } from "../app/session.js";
import { describedBy, FieldError } from "./FieldError.jsx";
import { useDraft } from "./useDraft.js";

/**
 * Text that is stored with every key. In a run, where a change is an event, and with `isWhole`,
 * it is stored when the typing is done.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {(value: string) => unknown} props.onChange
 * @param {string} [props.placeholder]
 * @param {boolean} [props.isLong]
 * @param {boolean} [props.isWhole]
 */
export function TextField({ label, value, onChange, placeholder, isLong, isWhole }) {
  const { draft, setDraft, error, submit } = useDraft(onChange);
  const id = useId();
  const waits = isWhole || view.value?.screen === "run";
  /** @typedef {{currentTarget: HTMLInputElement | HTMLTextAreaElement}} Typing */
  const shared = {
    id,
    class: "input",
    value: draft ?? value,
    placeholder,
    ...describedBy(`${id}-error`, error),
    onInput: (/** @type {Typing} */ { currentTarget: field }) =>
      waits ? setDraft(field.value) : submit(field.value, () => document.activeElement === field),
    onChange: (/** @type {Typing} */ { currentTarget: field }) => submit(field.value),
  };
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      {isLong ? <textarea rows={3} {...shared} /> : <input autoComplete="off" {...shared} />}
      <FieldError id={`${id}-error`} message={error} />
    </div>
  );
}
