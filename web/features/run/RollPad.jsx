import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { DiceEntry, Outcomes, TotalEntry } from "./RollEntry.jsx";

/**
 * Takes one roll in whichever way the table gives it. An empty `Called` has the app roll.
 * @param {object} props
 * @param {import("../../generated/shared").RollPrompt} props.prompt
 * @param {(called: import("./RollEntry.jsx").Called) => unknown} props.onRoll
 * @param {typeof DiceEntry} [props.DiceForm] a game's own way to enter dice, which then leads
 * @param {import("preact").ComponentChildren} [props.children] other things to do with the turn
 */
export function RollPad({ prompt, onRoll, DiceForm, children }) {
  const [way, setWay] = useState("");
  const close = () => setWay("");
  const Entry = way === "total" ? TotalEntry : (DiceForm ?? DiceEntry);
  return (
    <>
      <Outcomes prompt={prompt} onRoll={onRoll} />
      <div class="buttons buttons-tight">
        {prompt.totals.length > 0 && (
          <Button
            kind={prompt.outcomes.length || DiceForm ? "plain" : "primary"}
            onClick={() => setWay("total")}
          >
            Total
          </Button>
        )}
        {prompt.dice.length > 0 && (
          <Button kind={DiceForm ? "primary" : "plain"} onClick={() => setWay("dice")}>
            Dice
          </Button>
        )}
        <Button onClick={() => onRoll({})}>Roll</Button>
        {children}
      </div>
      {way && (
        <Sheet title={prompt.title} onClose={close}>
          <p class="muted">{prompt.formula}</p>
          <Entry prompt={prompt} onRoll={(called) => closingAfter(close)(onRoll(called))} />
        </Sheet>
      )}
    </>
  );
}
