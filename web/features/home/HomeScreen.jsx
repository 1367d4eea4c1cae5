import { Import, Plus, Route } from "lucide-preact";
import { act } from "../../app/actions.js";
import { OfflineStatus } from "../../app/OfflineStatus.jsx";
import { href, navigate } from "../../app/router.js";
import { Screen } from "../../app/Screen.jsx";
import { focus, setFocus, shell } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button, IconButton, useSingleTap } from "../../ui/Button.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { SearchField } from "../../ui/SearchField.jsx";
import { BackupReminder } from "../exchange/BackupReminder.jsx";
import { PartyStrip } from "../party/PartyStrip.jsx";

/** @import { HomeView } from "../../generated/shared" */

/** @param {{label: string, icon: import("lucide-preact").LucideIcon, onClick: () => unknown}} props */
function NewTile({ label, icon: Icon, onClick }) {
  return (
    <button type="button" class="tile" aria-label={`New ${label}`} onClick={useSingleTap(onClick)}>
      <Icon size={22} />
      <span class="grow">{label}</span>
      <Plus class="muted" size={16} />
    </button>
  );
}

/** @param {{body: HomeView}} props */
function Prepared({ body }) {
  const { scenes } = gameUi(shell().game);
  const pages = Number(focus.value.pages ?? 1);
  return (
    <>
      {body.is_searchable && (
        <SearchField
          label="Search scenes"
          value={String(focus.value.search ?? "")}
          onChange={(search) => setFocus({ search })}
        />
      )}
      {body.adventures.length > 0 && (
        <Card title="Adventures" isList>
          {body.adventures.map(({ id, name, detail }) => (
            <Row key={id} href={href("adventure", id)} icon={Route} title={name} detail={detail} />
          ))}
        </Card>
      )}
      {body.scenes.length > 0 && (
        <Card title="Prepared" isList>
          {body.scenes.map(({ id, name, type, summary }) => (
            <Row
              key={id}
              href={href("scene", id)}
              icon={scenes[type]?.icon}
              title={name}
              detail={summary.detail}
              end={summary.difficulty && <Badge heat={summary.heat}>{summary.difficulty}</Badge>}
            />
          ))}
        </Card>
      )}
      {body.is_searchable && body.scenes.length + body.adventures.length === 0 && (
        <p class="muted">No scene has that name.</p>
      )}
      {body.has_more && (
        <Button onClick={() => setFocus({ ...focus.value, pages: pages + 1 })}>Show more</Button>
      )}
    </>
  );
}

/** @param {{body: HomeView}} props */
export function HomeScreen({ body }) {
  const { game, game_name, kinds } = shell();
  return (
    <Screen
      title="Scenes"
      subtitle={game_name}
      actions={
        <IconButton
          icon={Import}
          label="Import"
          onClick={() => navigate({ screen: "import", id: "" })}
        />
      }
    >
      <Columns
        first={
          <>
            <PartyStrip />
            <BackupReminder />
            <div class="tiles">
              {kinds.map((kind) => (
                <NewTile
                  key={kind.key}
                  label={kind.label}
                  icon={gameUi(game).scenes[kind.key].icon}
                  onClick={() => act("new_scene", { kind: kind.key })}
                />
              ))}
              <NewTile label="Adventure" icon={Route} onClick={() => act("new_adventure")} />
            </div>
          </>
        }
        second={
          <>
            <Prepared body={body} />
            {body.samples.length > 0 && (
              <Card title="Samples" isList>
                {body.samples.map(({ position, name, type }) => (
                  <Row
                    key={name}
                    icon={gameUi(game).scenes[type].icon}
                    title={name}
                    detail={kinds.find((kind) => kind.key === type)?.label}
                    onClick={() => act("add_sample", { position })}
                  />
                ))}
              </Card>
            )}
          </>
        }
      />
      <OfflineStatus />
    </Screen>
  );
}
