import { Check, Plus, Trash2 } from "lucide-preact";
import { act } from "../../app/actions.js";
import { href, navigate } from "../../app/router.js";
import { Screen } from "../../app/Screen.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Card, Dock } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";

/** @param {{body: import("../../generated/shared").PartyRow[]}} props */
export function PartiesScreen({ body }) {
  return (
    <Screen title="Parties" back="party">
      <Card isList>
        {body.map(({ table, record, name, game, summary, is_in_use }) => (
          <Row
            key={table}
            title={name}
            detail={summary ? `${game} · ${summary}` : game}
            isCurrent={is_in_use}
            end={is_in_use && <Check size={20} />}
            href={summary ? undefined : href("trouble", record)}
            onClick={() => act("use_table", { table })}
          >
            {summary && (
              <IconButton
                icon={Trash2}
                label={`Delete ${name}`}
                onClick={() => act("delete", { record })}
              />
            )}
          </Row>
        ))}
      </Card>
      <Dock>
        <Button kind="primary" icon={Plus} onClick={() => navigate({ screen: "welcome", id: "" })}>
          New party
        </Button>
      </Dock>
    </Screen>
  );
}
