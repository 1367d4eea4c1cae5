import { Copy } from "lucide-preact";
import { act } from "../../app/actions.js";
import { Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Empty } from "../../ui/Empty.jsx";
import { PreparedActions } from "./PreparedActions.jsx";

/** @param {{body: import("../../generated/shared").SceneView}} props */
export function SceneScreen({ body }) {
  const { game, nouns, party_summary } = shell();
  const { Editor } = gameUi(game).scenes[body.type];
  return (
    <Screen
      title={body.name}
      subtitle={party_summary}
      back="home"
      actions={
        <PreparedActions
          title={body.label}
          body={body}
          items={[{ label: "Duplicate", icon: Copy, run: () => act("duplicate") }]}
        />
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
    </Screen>
  );
}
