import { useSingleTap } from "./Button.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * One line of a list. It is a link with `href`, a button with `onClick`, and plain otherwise.
 * @param {object} props
 * @param {ComponentChildren} props.title
 * @param {ComponentChildren} [props.detail]
 * @param {import("lucide-preact").LucideIcon} [props.icon]
 * @param {string} [props.href]
 * @param {() => unknown} [props.onClick]
 * @param {boolean} [props.isMuted]
 * @param {boolean} [props.isCurrent]
 * @param {ComponentChildren} [props.end] inside the tappable part
 * @param {ComponentChildren} [props.children] controls of their own, after it
 */
export function Row({
  title,
  detail,
  icon: Icon,
  href,
  onClick,
  isMuted,
  isCurrent,
  end,
  children,
}) {
  const tap = useSingleTap(onClick);
  const content = (
    <>
      {Icon && <Icon class="row-icon" size={20} />}
      <span class="row-text">
        <span class="row-title">{title}</span>
        {detail && <span class="row-detail">{detail}</span>}
      </span>
      {end}
    </>
  );
  return (
    <div class={`row ${isMuted ? "row-muted" : ""} ${isCurrent ? "row-current" : ""}`}>
      {href ? (
        <a class="row-main" href={href}>
          {content}
        </a>
      ) : onClick ? (
        <button type="button" class="row-main" aria-current={isCurrent} onClick={tap}>
          {content}
        </button>
      ) : (
        <div class="row-main">{content}</div>
      )}
      {children}
    </div>
  );
}
