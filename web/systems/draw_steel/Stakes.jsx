// Hero tokens and Malice owed, in any test.

import { RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { focus } from "../../app/session.js";
import { RollPad } from "../../features/run/RollPad.jsx";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Card } from "../../ui/Layout.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { StakesView } from "../../generated/draw_steel" */

/** @param {{stakes: StakesView}} props */
export function Counters({ stakes: { counters, earned } }) {
  return (
    <Card title="Carried forward">
      {counters.map(({ key, value, bounds }) => (
        <Stepper
          key={key}
          bounds={bounds}
          value={value}
          onChange={(next) => move("set_counter", { counter: key, value: next }, focus.value)}
        />
      ))}
      {earned && (
        <p class="small muted">These include {earned} from rewards and consequences here.</p>
      )}
    </Card>
  );
}

/**
 * Spends a hero token on a roll that has been made. With several, it asks whose.
 * @param {{stakes: StakesView}} props
 */
export function Reroll({ stakes: { rerolls } }) {
  const [hero, setHero] = useState(/** @type {string | null} */ (null));
  const latest = rerolls.at(-1);
  if (!latest) return null;
  const chosen = rerolls.find((each) => each.hero === hero);
  const close = () => setHero(null);
  return (
    <>
      <Button icon={RotateCcw} onClick={() => setHero(latest.hero)}>
        Reroll with a hero token
      </Button>
      {chosen && (
        <Sheet title="Spend a hero token" onClose={close}>
          {rerolls.length > 1 && (
            <Chips
              label="Who rerolls"
              choices={rerolls.map((each) => ({ value: each.hero, label: each.prompt.title }))}
              value={hero}
              onChange={setHero}
            />
          )}
          <p>
            <strong>{chosen.prompt.title}</strong> rolled {chosen.was}. The new roll stands.
          </p>
          <p class="muted">{chosen.prompt.formula}</p>
          <RollPad
            prompt={chosen.prompt}
            onRoll={(called) => closingAfter(close)(move("reroll", { hero, called }))}
          />
        </Sheet>
      )}
    </>
  );
}
