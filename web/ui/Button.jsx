import { useRef } from "preact/hooks";

/** @import { ComponentChildren } from "preact" */
/** @import { LucideIcon } from "lucide-preact" */

/**
 * Ignores a second tap while the first is being carried out, so that it cannot count twice.
 * @param {(() => unknown) | undefined} action
 */
export function useSingleTap(action) {
  const isBusy = useRef(false);
  return async () => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await action?.();
    } finally {
      isBusy.current = false;
    }
  };
}

/**
 * For a button that is pressed until it runs out, such as Undo. It keeps the focus when it does,
 * so that one press too many does not land on its neighbour.
 * @param {() => unknown} action
 * @param {boolean} [isDisabled]
 */
export const pressable = (action, isDisabled) =>
  isDisabled ? { "aria-disabled": true } : { onClick: action };

/**
 * @param {object} props
 * @param {"plain" | "primary" | "quiet" | "good" | "bad" | "danger"} [props.kind]
 * @param {LucideIcon} [props.icon]
 * @param {() => unknown} [props.onClick] with none, it submits its form
 * @param {boolean} [props.disabled]
 * @param {string} [props.label] a fuller name than the text
 * @param {ComponentChildren} props.children
 */
export function Button({ kind = "plain", icon: Icon, onClick, disabled, label, children }) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button button-${kind}`}
      disabled={disabled}
      aria-label={label}
      onClick={useSingleTap(onClick)}
    >
      {Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

/**
 * @param {object} props
 * @param {LucideIcon} props.icon
 * @param {string} props.label
 * @param {() => unknown} props.onClick
 * @param {boolean} [props.disabled]
 * @param {boolean} [props.isPressed]
 */
export function IconButton({ icon: Icon, label, onClick, disabled, isPressed }) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-pressed={isPressed}
      title={label}
      {...pressable(onClick, disabled)}
    >
      <Icon size={22} />
    </button>
  );
}
