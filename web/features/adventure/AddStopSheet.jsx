import { Moon } from "lucide-preact";
import { useState } from "preact/hooks";
import { append } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { gameUi } from "../../systems/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button } from "../../ui/Button.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { EntryField } from "../../ui/EntryField.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { SearchField } from "../../ui/SearchField.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/** @import { SceneChoice, StopView } from "../../generated/shared" */

/** @param {{stops: StopView[], onClose: () => void}} props */
export function AddStopSheet({ stops, onClose }) {
  const { game, nouns } = shell();
  const [text, setText] = useState("");
  const last = stops.at(-1);
  return (
    <Sheet
      title="Add to the adventure"
      onClose={onClose}
      isTall
      footer={
        last && (
          <p class="small muted" role="status">
            {stops.length} so far, ending with {last.title}
          </p>
        )
      }
    >
      <EntryField
        label="A note"
        button="Add note"
        onSubmit={(note) => append(["stops"], { kind: "note", text: note })}
      />
      {nouns.respite && (
        <Button icon={Moon} onClick={() => append(["stops"], { kind: "respite" })}>
          Add a {nouns.respite}
        </Button>
      )}
      <SearchField label="Search scenes" value={text} onChange={setText} />
      <Answer job={useJob("scene_choices", { text })}>
        {(/** @type {SceneChoice[]} */ scenes) => (
          <div class="rows">
            {scenes.length === 0 && (
              <Empty title="No scene found" text="Prepare scenes first, on the Scenes tab." />
            )}
            {scenes.map(({ id, name, type }) => (
              <Row
                key={id}
                icon={gameUi(game).scenes[type]?.icon}
                title={name}
                end={stops.some(({ stop }) => stop.scene === id) && <Badge>Added</Badge>}
                onClick={() => append(["stops"], { kind: "scene", scene: id })}
              />
            ))}
          </div>
        )}
      </Answer>
    </Sheet>
  );
}
