import { Copy, Pencil, Printer, Share2, Trash2 } from "lucide-preact";
import { act } from "../../app/actions.js";
import { navigate } from "../../app/router.js";
import { EditUndo, Screen } from "../../app/Screen.jsx";
import { shell, view } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Empty } from "../../ui/Empty.jsx";
import { Menu } from "../../ui/Menu.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { ExportSheet } from "../exchange/ExportSheet.jsx";
import { NamingSheet } from "./NamingSheet.jsx";

/** @param {{body: import("../../generated/shared").SceneView}} props */
export function SceneScreen({ body }) {
  const { game, nouns, party_summary } = shell();
  const { Editor } = gameUi(game).scenes[body.type];
  const [naming, sharing] = [useSheet(), useSheet()];
  const record = view.value?.route.id ?? "";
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
              { label: "Share", icon: Share2, run: sharing.open },
              {
                label: "Print",
                icon: Printer,
                run: () => navigate({ screen: "print", id: record }),
              },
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
      {naming.isOpen && <NamingSheet name={body.name} notes={body.notes} onClose={naming.close} />}
      {sharing.isOpen && <ExportSheet title="Share" job="share" onClose={sharing.close} />}
    </Screen>
  );
}
