import { ChevronLeft, Redo2, Undo2 } from "lucide-preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { IconButton } from "../ui/Button.jsx";
import { useHeading } from "../ui/keyboard.js";
import { DockSlot } from "../ui/Layout.jsx";
import { edits } from "./actions.js";
import { goBack } from "./router.js";

/** @import { ComponentChildren } from "preact" */

/**
 * A title bar over a scrolling body, and under that any `Dock` that the body holds.
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.subtitle]
 * @param {string} [props.back] the parent screen, if there is one
 * @param {ComponentChildren} [props.actions]
 * @param {ComponentChildren} props.children
 */
export function Screen({ title, subtitle, back, actions, children }) {
  useEffect(() => {
    document.title = `${title} · Pocket Director`;
  }, [title]);
  // Made by hand, so that a dock has somewhere to go in the screen's first drawing.
  const [slot] = useState(() => document.createElement("div"));
  const addSlot = useCallback(
    (/** @type {HTMLElement | null} */ main) => main?.append(slot),
    [slot],
  );
  return (
    <div class="screen">
      <header class="title-bar">
        {back && <IconButton icon={ChevronLeft} label="Back" onClick={() => goBack(back)} />}
        <div class="title-bar-text">
          <h1 {...useHeading()}>{title}</h1>
          {subtitle && <p class="small muted">{subtitle}</p>}
        </div>
        {actions}
      </header>
      <main ref={addSlot} class="screen-main">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
        <div class="screen-body" tabIndex={0}>
          <DockSlot.Provider value={slot}>{children}</DockSlot.Provider>
        </div>
      </main>
    </div>
  );
}

/** Undo for the edits made on this screen, and redo once there is something to redo. */
export function EditUndo() {
  return (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={!edits.canUndo()} onClick={edits.undo} />
      {edits.canRedo() && <IconButton icon={Redo2} label="Redo" onClick={edits.redo} />}
    </>
  );
}
