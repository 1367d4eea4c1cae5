import { useId } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { describedBy, FieldError } from "../../ui/FieldError.jsx";
import { useDraft } from "../../ui/useDraft.js";

/**
 * A skill's percentage or an attribute's score, which may be empty. Python reads the text.
 * @param {object} props
 * @param {string} props.label
 * @param {number | null} props.value
 * @param {string} [props.hint] shown while it is empty
 * @param {boolean} [props.isScore]
 * @param {(text: string) => unknown} props.onChange
 */
export function ValueInput({ label, value, hint, isScore, onChange }) {
  const { draft, setDraft, error, submit } = useDraft(onChange);
  const id = useId();
  return (
    <>
      <span class="skill-value">
        <input
          class="input"
          inputMode="numeric"
          autoComplete="off"
          enterKeyHint="done"
          aria-label={label}
          placeholder={hint}
          value={draft ?? value ?? ""}
          {...describedBy(id, error)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onChange={(event) => submit(event.currentTarget.value)}
        />
        <span aria-hidden="true">{isScore ? "×5" : "%"}</span>
      </span>
      <FieldError id={id} message={error} />
    </>
  );
}

/** @param {{cell: import("../../generated/openquest").Cell}} props a skill typed in for one test */
export function CellInput({ cell: { member, skill, label, value, hint, is_score } }) {
  return (
    <ValueInput
      key={`${member} ${skill}`}
      label={label}
      value={value}
      hint={hint}
      isScore={is_score}
      onChange={(text) => tool("rate", { member, skill, value: text })}
    />
  );
}
