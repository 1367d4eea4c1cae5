import { href } from "../../app/router.js";
import { Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Empty } from "../../ui/Empty.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { when } from "../../ui/text.js";
import { RecapButton } from "../adventure/RecapSheet.jsx";

/** @param {{body: import("../../generated/shared").RunRow[]}} props */
export function HistoryScreen({ body }) {
  const { game, party } = shell();
  return (
    <Screen title="Played" subtitle={party} back="more">
      {body.length === 0 ? (
        <Empty
          title="Nothing yet"
          text="Finished fights and tests are kept here, with their logs."
        />
      ) : (
        <Card isList>
          {body.map(({ id, name, type, status, updated }) => (
            <Row
              key={id}
              href={href("run", id)}
              icon={gameUi(game).scenes[type]?.icon}
              title={name}
              detail={`${status} · ${when(updated)}`}
            />
          ))}
        </Card>
      )}
      {body.length > 0 && <RecapButton />}
    </Screen>
  );
}
