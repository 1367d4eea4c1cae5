import { ChevronLeft, Redo2, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/Button.jsx";
import { useHeading } from "../ui/keyboard.js";
import { edits } from "./actions.js";
import { goBack } from "./router.js";

/** @import { ComponentChildren } from "preact" */

/**
 * A title bar over a scrolling body.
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
      <main class="screen-body">{children}</main>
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
