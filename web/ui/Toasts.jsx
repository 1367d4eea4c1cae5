import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../app/session.js";
import { announcement } from "./announcements.js";
import { Button, IconButton } from "./Button.jsx";
import { currentToast, dismissToast } from "./messages.js";

/** Keeps an element told of the dock's height. Safari before 26 cannot anchor one to another. */
function useDockHeight() {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    // The body gives up whatever room the dock takes.
    const body = document.querySelector(".screen-body");
    const observer = new ResizeObserver(() => {
      const height = document.querySelector(".dock")?.clientHeight ?? 0;
      element.current?.style.setProperty("--dock-height", `${height}px`);
    });
    if (body) observer.observe(body);
    return () => observer.disconnect();
  }, [view.value]);
  return element;
}

/** @param {{toast: import("./messages.js").Toast}} props */
function Toast({ toast }) {
  const undo = () => {
    dismissToast();
    return toast.undo?.();
  };
  return (
    <div ref={useDockHeight()} class="toast" role={toast.isError ? "alert" : undefined}>
      <span class="grow">{toast.text}</span>
      {toast.undo && (
        <Button kind="quiet" onClick={undo}>
          Undo
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={dismissToast} />
    </div>
  );
}

/** Drawn in the topmost sheet, if there is one, because all that is under a sheet is inert. */
export function Toasts() {
  const toast = currentToast.value;
  return (
    <div class="toasts" aria-live="polite">
      <p class="unseen announcement">{announcement}</p>
      {toast && <Toast toast={toast} />}
    </div>
  );
}
