import { Info, TriangleAlert } from "lucide-preact";

/** @import { ComponentChildren } from "preact" */

/** @param {{isWarning?: boolean, actions?: ComponentChildren, children: ComponentChildren}} props */
export function Notice({ isWarning, actions, children }) {
  const Icon = isWarning ? TriangleAlert : Info;
  return (
    <div class={isWarning ? "notice notice-warning" : "notice"}>
      <Icon size={18} />
      <div class="grow stack-tight">
        <p>{children}</p>
        {actions && <div class="buttons">{actions}</div>}
      </div>
    </div>
  );
}
