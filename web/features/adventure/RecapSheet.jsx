import { ClipboardList, Copy } from "lucide-preact";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { copy } from "../../ui/clipboard.js";
import { Answer } from "../../ui/Odds.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";

/** @param {{onClose: () => void}} props */
export function RecapSheet({ onClose }) {
  const job = useJob("recap");
  return (
    <Sheet
      title="Recap"
      onClose={onClose}
      footer={
        <Button
          kind="primary"
          icon={Copy}
          disabled={job.isBusy}
          onClick={() => copy(job.result, "Recap")}
        >
          Copy
        </Button>
      }
    >
      <Answer job={job}>{(/** @type {string} */ text) => <p class="plain-text">{text}</p>}</Answer>
    </Sheet>
  );
}

export function RecapButton() {
  const sheet = useSheet();
  return (
    <>
      <Button icon={ClipboardList} onClick={sheet.open}>
        Recap
      </Button>
      {sheet.isOpen && <RecapSheet onClose={sheet.close} />}
    </>
  );
}
