import { Copy, FileText } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { describedBy, FieldError } from "../../ui/FieldError.jsx";
import { claim, toast } from "../../ui/messages.js";
import { closingAfter, Sheet, useSheet } from "../../ui/Sheet.jsx";

/** @typedef {{example: string, canAdd?: boolean}} Props */

/** @param {Props & {onClose: () => void}} props */
function NotationSheet({ example, canAdd, onClose }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const written = useJob("notation", typed === null ? {} : null).result ?? "";
  const [error, setError] = useState("");
  const id = useId();
  const text = typed ?? written;
  /** @param {string} how */
  const use = async (how) =>
    setError(claim(await closingAfter(onClose)(tool("use_notation", { text, how }))));
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast("Copied."),
      () => toast("The browser refused to copy. Select the text and copy it yourself."),
    );
  return (
    <Sheet
      title="Notation"
      onClose={onClose}
      isTall
      footer={
        <div class="buttons">
          {canAdd && typed !== null && <Button onClick={() => use("add")}>Add to Event</Button>}
          <Button kind="primary" disabled={typed === null} onClick={() => use("replace")}>
            Use this
          </Button>
        </div>
      }
    >
      <div class="field">
        <label class="field-label" for={id}>
          Type or paste
        </label>
        <textarea
          id={id}
          class="input"
          rows={8}
          autoCapitalize="off"
          spellcheck={false}
          value={text}
          {...describedBy(`${id}-error`, error)}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <FieldError id={`${id}-error`} message={error} />
      </div>
      <div class="buttons">
        <Button onClick={() => setTyped("")}>Clear</Button>
        <Button icon={Copy} onClick={copy}>
          Copy
        </Button>
      </div>
      <p class="field-label">For example</p>
      <p class="working plain-text">{example}</p>
    </Sheet>
  );
}

/** @param {Props} props */
export function NotationButton(props) {
  const sheet = useSheet();
  return (
    <>
      <Button icon={FileText} onClick={sheet.open}>
        Notation
      </Button>
      {sheet.isOpen && <NotationSheet {...props} onClose={sheet.close} />}
    </>
  );
}
