import { useId } from "preact/hooks";
import { Button } from "./Button.jsx";
import { describedBy, FieldError } from "./FieldError.jsx";
import { useDraft } from "./useDraft.js";

/**
 * Text that is typed and then sent with a button. It empties once it has been accepted.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.button
 * @param {string} [props.placeholder]
 * @param {(text: string) => unknown} props.onSubmit
 */
export function EntryField({ label, button, placeholder, onSubmit }) {
  const { draft, setDraft, error, submit } = useDraft(onSubmit);
  const id = useId();
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        // Enter can arrive before the last key has been drawn, so `draft` may be behind.
        submit(event.currentTarget.querySelector("input")?.value ?? "");
      }}
    >
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="line">
        <input
          id={id}
          class="input"
          autoComplete="off"
          placeholder={placeholder}
          value={draft ?? ""}
          {...describedBy(`${id}-error`, error)}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <Button>{button}</Button>
      </div>
      <FieldError id={`${id}-error`} message={error} />
    </form>
  );
}
