import { Download, Link, Share2 } from "lucide-preact";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { copy } from "../../ui/clipboard.js";
import { toast } from "../../ui/messages.js";
import { Answer } from "../../ui/Odds.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { QrCode } from "./QrCode.jsx";

/** @import { Export } from "../../generated/shared" */
/** @typedef {{job: string, args?: Record<string, unknown>, onSaved?: () => unknown}} Request */

const REVOKE_MS = 60_000;

/** @param {Export} made */
function download({ file_name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file_name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}

/** @param {Export} made Chrome's share sheet refuses .json, and imports go by content anyway */
function shareable({ file_name, text }) {
  const type = file_name.endsWith(".csv") ? "text/csv" : "text/plain";
  return { files: [new File([text], file_name.replace(/\.json$/, ".txt"), { type })] };
}

/** @param {{made: Export, onSaved?: () => unknown}} props */
function Ways({ made, onSaved }) {
  const link = made.fragment && new URL(`.${made.fragment}`, location.href).href;
  const canSend = navigator.canShare?.(shareable(made));
  const send = () =>
    navigator.share(shareable(made)).then(onSaved, (error) => {
      if (error.name !== "AbortError") toast("The file could not be sent. Save it instead.");
    });
  const save = () => {
    download(made);
    onSaved?.();
  };
  return (
    <>
      {link && <QrCode text={link} />}
      <p class="small muted">{made.file_name}</p>
      <div class="buttons">
        {canSend && (
          <Button kind="primary" icon={Share2} onClick={send}>
            Send the file
          </Button>
        )}
        <Button kind={canSend ? "plain" : "primary"} icon={Download} onClick={save}>
          Save the file
        </Button>
      </div>
      {link && (
        <>
          <div class="line">
            <input
              class="input"
              aria-label="Link"
              readOnly
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <Button icon={Link} onClick={() => copy(link, "Link")}>
              Copy link
            </Button>
          </div>
          <p class="small muted">
            The link holds everything itself, secrets included. No server sees it.
          </p>
        </>
      )}
    </>
  );
}

/**
 * A file from one of Python's exports. It is made before any tap, since a browser opens its share
 * sheet only straight after one.
 * @param {Request & {title: string, onClose: () => void}} props
 */
export function ExportSheet({ title, job, args, onSaved, onClose }) {
  return (
    <Sheet title={title} onClose={onClose}>
      <Answer job={useJob(job, args)}>
        {(/** @type {Export} */ made) => <Ways made={made} onSaved={onSaved} />}
      </Answer>
    </Sheet>
  );
}

/** @param {Request & {label: string}} props */
export function ExportButton({ label, ...request }) {
  const sheet = useSheet();
  return (
    <>
      <Button onClick={sheet.open}>{label}</Button>
      {sheet.isOpen && <ExportSheet title={label} {...request} onClose={sheet.close} />}
    </>
  );
}
