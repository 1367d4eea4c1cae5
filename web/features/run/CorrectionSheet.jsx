import { useState } from "preact/hooks";
import { act } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { gameUi } from "../../systems/index.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { DiceEntry, Outcomes, TotalEntry } from "./RollEntry.jsx";

/** @import { CorrectionPreview, LogLine, RollPrompt } from "../../generated/shared" */
/** @import { Called } from "./RollEntry.jsx" */

const WAYS = [
  { value: "total", label: "Total" },
  { value: "dice", label: "Dice" },
];

/** @param {{line: LogLine, prompt: RollPrompt, onClose: () => void}} props */
export function CorrectionSheet({ line: { position, text }, prompt, onClose }) {
  const [called, setCalled] = useState(/** @type {Called | null} */ (null));
  const [way, setWay] = useState(prompt.totals.length ? "total" : "dice");
  const preview = useJob("correction", called && { position, called });
  const correct = () => closingAfter(onClose)(act("correct", { position, called }, { focus: {} }));
  const Entry = way === "total" ? TotalEntry : (gameUi(shell().game).DiceForm ?? DiceEntry);
  return (
    <Sheet
      title="Correct a roll"
      onClose={onClose}
      isTall
      footer={
        called && (
          <Answer job={preview}>
            {(/** @type {CorrectionPreview} */ { text: becomes, rejudges, sets_aside }) => (
              <>
                <p>
                  Becomes: <strong>{becomes}</strong>
                </p>
                {rejudges.length > 0 && <p>With the same dice: {rejudges.join(" ")}</p>}
                {sets_aside.length > 0 && (
                  <Notice isWarning>
                    This could then not have happened, and will be set aside: {sets_aside.join(" ")}
                  </Notice>
                )}
                <Button kind="primary" disabled={preview.isBusy} onClick={correct}>
                  Correct it
                </Button>
              </>
            )}
          </Answer>
        )
      }
    >
      <p class="muted">{text}</p>
      <Outcomes prompt={prompt} onRoll={setCalled} />
      {prompt.totals.length > 0 && prompt.dice.length > 0 && (
        <Chips
          label="Enter"
          isLabelHidden
          layout="even"
          choices={WAYS}
          value={way}
          onChange={setWay}
        />
      )}
      <Entry prompt={prompt} onRoll={setCalled} />
    </Sheet>
  );
}
