import { X } from "lucide-preact";
import { announcement } from "./announcements.js";
import { Button, IconButton } from "./Button.jsx";
import { currentToast, dismissToast } from "./messages.js";

/** Drawn in the topmost sheet, if there is one, because all that is under a sheet is inert. */
export function Toasts() {
  const toast = currentToast.value;
  const undo = () => {
    dismissToast();
    return toast?.undo?.();
  };
  return (
    <div class="toasts" aria-live="polite">
      <p class="unseen announcement">{announcement}</p>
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
