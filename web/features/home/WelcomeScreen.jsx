import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { act } from "../../app/actions.js";
import { OfflineStatus } from "../../app/OfflineStatus.jsx";
import { Screen } from "../../app/Screen.jsx";
import { view } from "../../app/session.js";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { HomeScreenAdvice } from "../more/HomeScreenAdvice.jsx";

/** @param {{body: import("../../generated/shared").WelcomeView}} props */
export function WelcomeScreen({ body }) {
  const inUse = view.value?.shell?.game;
  const [game, setGame] = useState(inUse ?? body.games[0].id);
  const [heads, setHeads] = useState(0);

  /** @param {number} count */
  async function start(count) {
    if (heads) return;
    setHeads(count);
    if (await act("new_party", { game, heads: count })) setHeads(0);
    else navigator.storage?.persist?.();
  }

  const form = (
    <>
      <Card isList>
        {body.games.map(({ id, name, blurb }) => (
          <Row
            key={id}
            title={name}
            detail={blurb}
            isCurrent={id === game}
            end={id === game && <Check size={20} />}
            onClick={() => setGame(id)}
          />
        ))}
      </Card>
      <Card>
        <ChipGroup label="How many players? Names can come later." layout="grid">
          {body.head_counts.map((count) => (
            <Chip
              key={count}
              label={count === 1 ? "1 hero" : `${count} heroes`}
              isOn={count === heads}
              onClick={() => start(count)}
            >
              {count}
            </Chip>
          ))}
        </ChipGroup>
      </Card>
    </>
  );

  if (inUse) {
    return (
      <Screen title="New party" back="parties">
        {form}
      </Screen>
    );
  }
  return (
    <main class="screen-body welcome">
      <header class="welcome-title">
        <h1>Pocket Director</h1>
        <p class="muted">Build the fight, run the test, and know the odds before anyone rolls.</p>
      </header>
      <OfflineStatus />
      <HomeScreenAdvice />
      {form}
      <a class="button button-quiet" href="#/import">
        Restore a backup, or open a file or link
      </a>
    </main>
  );
}
