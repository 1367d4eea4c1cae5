import { Copy, Pencil, Trash2 } from "lucide-preact";
import { act, set } from "../../app/actions.js";
import { EditUndo, Screen } from "../../app/Screen.jsx";
import { shell, view } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Empty } from "../../ui/Empty.jsx";
import { Menu } from "../../ui/Menu.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { TextField } from "../../ui/TextField.jsx";

/** @param {{body: import("../../generated/shared").SceneView}} props */
export function SceneScreen({ body }) {
  const { game, nouns, party_summary } = shell();
  const { Editor } = gameUi(game).scenes[body.type];
  const naming = useSheet();
  const record = view.value?.route.id;
  return (
    <Screen
      title={body.name}
      subtitle={party_summary}
      back="home"
      actions={
        <>
          <EditUndo />
          <Menu
            title={body.label}
            items={[
              { label: "Name and notes", icon: Pencil, run: naming.open },
              { label: "Duplicate", icon: Copy, run: () => act("duplicate") },
              { label: "Delete", icon: Trash2, run: () => act("delete", { record }) },
            ]}
          />
        </>
      }
    >
      {body.notes && <p class="scene-notes">{body.notes}</p>}
      {body.body ? (
        <Editor body={body.body} />
      ) : (
        <Empty
          title="Nobody is at the table"
          text={`Budgets and odds need at least one ${nouns.hero}.`}
        >
          <a class="button button-primary" href="#/party">
            Open the {nouns.party}
          </a>
        </Empty>
      )}
      {naming.isOpen && (
        <Sheet title="Name and notes" onClose={naming.close}>
          <TextField label="Name" value={body.name} onChange={set("name")} />
          <TextField label="Notes" isLong value={body.notes} onChange={set("notes")} />
        </Sheet>
      )}
    </Screen>
  );
}
