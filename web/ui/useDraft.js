import { useRef, useState } from "preact/hooks";
import { claim } from "./messages.js";

/**
 * A field's value while a change is on its way, or has been refused: what was typed stays on the
 * screen with its message, and what is stored stays as it was.
 * @template T
 * @param {(value: T) => unknown} onChange
 */
export function useDraft(onChange) {
  const [draft, setDraft] = useState(/** @type {T | null} */ (null));
  const [error, setError] = useState("");
  const sent = useRef(0);

  /**
   * @param {T} value
   * @param {() => boolean} [isStillTyping]
   */
  async function submit(value, isStillTyping) {
    const mine = ++sent.current;
    setDraft(value);
    const message = claim(await onChange(value));
    if (mine !== sent.current) return;
    setError(message);
    if (!message && !isStillTyping?.()) setDraft(null);
  }

  return { draft, setDraft, error, submit };
}
