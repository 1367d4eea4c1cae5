import { Button } from "./Button.jsx";
import { Sheet, useSheet } from "./Sheet.jsx";

/**
 * A button for the few changes that cannot be undone.
 * @param {{label: string, warning: string, onConfirm: () => unknown}} props
 */
export function Confirm({ label, warning, onConfirm }) {
  const sheet = useSheet();
  return (
    <>
      <Button kind="danger" onClick={sheet.open}>
        {label}
      </Button>
      {sheet.isOpen && (
        <Sheet title={`${label}?`} onClose={sheet.close}>
          <p>{warning} This cannot be undone.</p>
          <Button kind="danger" onClick={() => sheet.closeAfter(onConfirm())}>
            {label}
          </Button>
        </Sheet>
      )}
    </>
  );
}
