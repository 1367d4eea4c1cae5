import { FolderOpen } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { openedLink } from "../../app/router.js";
import { Screen } from "../../app/Screen.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Layout.jsx";
import { toast } from "../../ui/messages.js";
import { ImportPreview } from "./ImportPreview.jsx";
import { dropped, parcelOf } from "./parcels.js";

/** @typedef {Awaited<ReturnType<typeof parcelOf>>} Parcel */

/** @param {{onPick: (source: File | string) => void}} props */
function Picker({ onPick }) {
  const [text, setText] = useState("");
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const { files, types } = event.clipboardData ?? {};
    // Copied cells come as text and as a picture of themselves.
    const source = types?.includes("text/plain")
      ? event.clipboardData?.getData("text/plain")
      : files?.[0];
    if (!source) return;
    event.preventDefault();
    onPick(source);
  }
  useEffect(() => {
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  });
  return (
    <>
      <Card>
        <label class="button button-primary file-button">
          <FolderOpen size={18} />
          Choose a file
          {/* With `accept`, iOS greys out the files of other tools. */}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: { files } }) => files?.[0] && onPick(files[0])}
          />
        </label>
        <label class="field">
          <span class="field-label">Or paste a link, or cells from a spreadsheet</span>
          <textarea
            class="input"
            rows={4}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button disabled={!text} onClick={() => onPick(text)}>
          Preview
        </Button>
      </Card>
      <Card title="What it takes">
        <ul class="rules">
          <li>Backups, and scenes, parties and adventures shared from Pocket Director.</li>
          <li>Steel Compendium stat blocks, or its whole bestiary.</li>
          <li>Forge Steel heroes, monsters, monster groups, montages and sourcebooks.</li>
          <li>
            Lists of creatures or characters, as CSV, TSV or copied cells, with a Name column.
          </li>
        </ul>
        <p class="small muted">You see what it holds before anything is stored.</p>
      </Card>
    </>
  );
}

/** @param {{body: import("../../generated/shared").ImportView}} props */
export function ImportScreen({ body }) {
  const [pick, setPick] = useState(/** @type {{parcel: Parcel, serial: number} | null} */ (null));
  /** @param {File | string} source */
  const open = (source) =>
    parcelOf(source, body.most_bytes).then(
      (parcel) => setPick({ parcel, serial: performance.now() }),
      () => toast("The browser could not read that file."),
    );

  const waiting = dropped.value ?? openedLink.value;
  useEffect(() => {
    if (!waiting) return;
    dropped.value = null;
    openedLink.value = "";
    open(waiting);
  }, [waiting]);

  return (
    <Screen title="Import" back="home">
      {pick ? (
        <ImportPreview key={pick.serial} parcel={pick.parcel} onCancel={() => setPick(null)} />
      ) : (
        <Picker onPick={open} />
      )}
    </Screen>
  );
}
