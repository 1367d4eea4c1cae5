import { X } from "lucide-preact";
import { Button, IconButton } from "./Button.jsx";
import { currentToast, dismissToast } from "./messages.js";

export function Toasts() {
  const toast = currentToast.value;
  const undo = () => {
    dismissToast();
    return toast?.undo?.();
  };
  return (
    <div class="toasts" aria-live="polite">
      {toast && (
        <div class="toast" role={toast.isError ? "alert" : undefined}>
          <span class="grow">{toast.text}</span>
          {toast.undo && (
            <Button kind="quiet" onClick={undo}>
              Undo
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}
