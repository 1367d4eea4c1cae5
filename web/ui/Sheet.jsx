import { X } from "lucide-preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { holdSheet, sheets } from "../app/router.js";
import { IconButton } from "./Button.jsx";
import { Toasts } from "./Toasts.jsx";

/** @import { ComponentChildren } from "preact" */

/** Whether a sheet is open. `closeAfter` closes it unless the change met a problem. */
export function useSheet() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return { isOpen, open: () => setOpen(true), close, closeAfter: closingAfter(close) };
}

/** @param {() => void} close */
export const closingAfter = (close) => async (/** @type {unknown} */ change) => {
  const problem = await change;
  if (!problem) close();
  return problem;
};

/** @param {{close: () => void}} props apart from `Sheet`, which need not be drawn again as it opens */
function SheetToasts({ close }) {
  return sheets.value.at(-1) === close && <Toasts />;
}

/**
 * A panel over the screen. Back, Escape and a tap outside all close it.
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {boolean} [props.isTall] for content that changes size, so that it does not jump
 * @param {ComponentChildren} [props.footer]
 * @param {ComponentChildren} props.children
 */
export function Sheet({ title, onClose, isTall, footer, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const latest = useRef(onClose);
  latest.current = onClose;
  const [close] = useState(() => () => latest.current());
  const heading = useId();

  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    element?.focus();
    const release = holdSheet(close);
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      release();
    };
  }, [close]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap outside
    <dialog
      ref={dialog}
      class={isTall ? "sheet sheet-tall" : "sheet"}
      aria-labelledby={heading}
      tabIndex={-1}
      // The event comes late, by when a sheet that has gone may have been opened again.
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-panel">
        <div class="sheet-title">
          <h2 id={heading}>{title}</h2>
          <IconButton icon={X} label="Close" onClick={close} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
        <SheetToasts close={close} />
        {footer && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in landscape
          <div class="sheet-footer" tabIndex={0}>
            {footer}
          </div>
        )}
      </div>
    </dialog>
  );
}
