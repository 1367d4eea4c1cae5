import { Trash2 } from "lucide-preact";
import { act, set } from "../../app/actions.js";
import { EditUndo, Screen } from "../../app/Screen.jsx";
import { shell, view } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Button } from "../../ui/Button.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { CreatureFacts } from "./CreatureFacts.jsx";

/** @param {{body: import("../../generated/shared").CreatureView}} props */
export function CreatureScreen({ body: { creature, facts, form } }) {
  const { CreatureForm, StatBlock } = gameUi(shell().game);
  const record = view.value?.route.id;
  return (
    <Screen title={creature.name} back="library" actions={<EditUndo />}>
      <Columns
        first={
          <Card>
            <p class="muted">
              <CreatureFacts facts={facts} />
            </p>
            <TextField label="Name" value={creature.name} onChange={set("creature", "name")} />
            <TextField
              label="Family"
              value={creature.family}
              onChange={set("creature", "family")}
            />
            {CreatureForm && <CreatureForm creature={creature} form={form} path={["creature"]} />}
            <TextField
              label="Notes"
              isLong
              value={creature.note}
              onChange={set("creature", "note")}
            />
          </Card>
        }
        second={
          StatBlock && (
            <Card title="Stat block">
              <StatBlock form={form} />
            </Card>
          )
        }
      />
      <Button kind="danger" icon={Trash2} onClick={() => act("delete", { record })}>
        Delete
      </Button>
    </Screen>
  );
}
