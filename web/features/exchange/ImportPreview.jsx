import { useState } from "preact/hooks";
import { act } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Card, Dock } from "../../ui/Layout.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { capital } from "../../ui/text.js";

/** @import { Preview } from "../../generated/shared" */

/**
 * @param {object} props
 * @param {Preview} props.preview
 * @param {Record<string, string>} props.sides
 * @param {(sides: Record<string, string>) => void} props.onChoose
 */
function Contents({ preview: { lines, unlisted, skipped }, sides, onChoose }) {
  return (
    <>
      {skipped.length > 0 && (
        <Card title="Skipped">
          <ul class="rules">
            {skipped.map((reason, at) => (
              <li key={at}>{reason}</li>
            ))}
          </ul>
        </Card>
      )}
      {lines.length > 0 && (
        <Card title="Contents" isList>
          {lines.map(({ key, kind, name, detail, is_taken, sides: offered }) => (
            <div key={key} class={is_taken ? "import-line" : "import-line row-muted"}>
              <p>
                <span class="row-title">{name}</span>{" "}
                <span class="row-detail">
                  {capital(kind)} · {detail}
                </span>
              </p>
              {offered.length > 0 && (
                <Chips
                  label={name}
                  isLabelHidden
                  layout="even"
                  choices={offered}
                  value={sides[key] ?? offered[0].value}
                  onChange={(side) => onChoose({ ...sides, [key]: side })}
                />
              )}
            </div>
          ))}
          {unlisted > 0 && <p class="import-line muted">And {unlisted} more.</p>}
        </Card>
      )}
    </>
  );
}

/** @param {{parcel: Record<string, unknown>, onCancel: () => void}} props */
export function ImportPreview({ parcel: given, onCancel }) {
  const [listKind, setListKind] = useState(/** @type {string | null} */ (null));
  const [toNewParty, setToNewParty] = useState(false);
  const [sides, setSides] = useState({});
  const request = { parcel: { ...given, list_kind: listKind }, to_new_party: toNewParty };
  const job = useJob("preview", request);
  const [isStoring, setStoring] = useState(false);
  async function store() {
    setStoring(true);
    await act("take_import", { ...request, sides });
    setStoring(false);
  }
  return (
    <>
      <Answer job={job}>
        {(/** @type {Preview} */ preview) => (
          <>
            <Card title={preview.source}>
              <p role="status">{preview.summary}</p>
              {preview.party && (
                <Chips
                  label="Characters go to"
                  choices={[
                    { value: "in use", label: preview.party },
                    { value: "new", label: "A new party" },
                  ]}
                  value={toNewParty ? "new" : "in use"}
                  onChange={(where) => setToNewParty(where === "new")}
                />
              )}
            </Card>
            <Contents preview={preview} sides={sides} onChoose={setSides} />
          </>
        )}
      </Answer>
      {job.problem?.code === "ambiguous" && (
        <div class="buttons">
          <Button onClick={() => setListKind("creatures")}>They are creatures</Button>
          <Button onClick={() => setListKind("party")}>They are a party</Button>
        </div>
      )}
      <Dock>
        <div class="buttons">
          <Button onClick={onCancel}>Choose another</Button>
          <Button kind="primary" disabled={job.isBusy || !job.result?.can_import} onClick={store}>
            {isStoring ? "Importing…" : "Import"}
          </Button>
        </div>
      </Dock>
    </>
  );
}
