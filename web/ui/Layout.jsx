import { createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";

/** @import { ComponentChildren } from "preact" */

/**
 * @param {object} props
 * @param {string} [props.title]
 * @param {ComponentChildren} [props.action] beside the title
 * @param {boolean} [props.isList] when it holds `Row`s, which run to its edges
 * @param {ComponentChildren} props.children
 */
export function Card({ title, action, isList, children }) {
  return (
    <section class={isList ? "card card-list" : "card"} aria-label={title}>
      {title && (
        <div class="card-title">
          <h2>{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}

/** @param {{title: string, note?: string, children: ComponentChildren}} props folded at first */
export function Fold({ title, note, children }) {
  return (
    <details class="card fold">
      <summary>
        <h2>{title}</h2>
        {note && <span class="small muted">{note}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** @param {{first: ComponentChildren, second: ComponentChildren}} props side by side if there is room */
export function Columns({ first, second }) {
  return (
    <div class="columns">
      <div class="stack">{first}</div>
      <div class="stack">{second}</div>
    </div>
  );
}

/** Where a screen keeps its dock: below what scrolls, so that it covers nothing. */
export const DockSlot = createContext(/** @type {HTMLElement | null} */ (null));

/** @param {{children: ComponentChildren}} props the main actions, kept in reach of a thumb */
export function Dock({ children }) {
  const slot = useContext(DockSlot);
  return slot && createPortal(<div class="dock">{children}</div>, slot);
}
