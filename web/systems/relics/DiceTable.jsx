import { Check, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Die } from "./Die.jsx";

/** @param {{table: import("../../generated/relics").DiceView, isLocked: boolean}} props */
export function DiceTable({ table: { title, dice, marks, total, is_rough, is_moved }, isLocked }) {
  const [modifier, setModifier] = useState(0);
  const [source, setSource] = useState(/** @type {number | null} */ (null));
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), []);

  /** @param {number} at a die with a modifier is picked up, and any other is given one */
  function touch(at) {
    const held = dice[at].marks;
    if (held.includes(modifier)) return setSource(at === source ? null : at);
    setSource(null);
    return move("place", { modifier, to: at, source });
  }

  /** @param {(typeof dice)[number]} die */
  const shown = ({ face, is_auto, marks: held, caption }) =>
    [is_auto ? `A${face}` : face, ...held.map((which) => marks[which].short), caption]
      .join(" ")
      .trim();

  return (
    <div ref={card}>
      <Card title={title}>
        {dice.length > 0 && (
          <div class="relics-dice">
            {dice.map((die, at) => (
              <button
                key={at}
                type="button"
                class={`relics-rolled tone-${die.tone}`}
                disabled={isLocked || marks.length === 0}
                aria-pressed={at === source}
                aria-label={`Die ${at + 1}: ${shown(die)}, scores ${die.score}`}
                onClick={() => touch(at)}
              >
                <Die face={die.face} isAuto={die.is_auto} />{" "}
                <span class="relics-marks">
                  {die.marks.map((which) => (
                    <b key={which} class={which === modifier ? "is-picked" : ""}>
                      {marks[which].short}{" "}
                    </b>
                  ))}
                </span>
                <span class="relics-score">{die.caption}</span>
                <span class="relics-score">
                  {Array.from({ length: Math.abs(die.score) }, (_, tick) =>
                    die.score > 0 ? (
                      <Check key={tick} size={14} strokeWidth={3} />
                    ) : (
                      <X key={tick} size={14} strokeWidth={3} />
                    ),
                  )}
                </span>
              </button>
            ))}
          </div>
        )}
        {marks.length > 0 && !isLocked && (
          <ChipGroup label="To move a modifier, tap another die">
            {marks.map(({ label }, which) => (
              <Chip
                key={which}
                isOn={which === modifier}
                onClick={() => {
                  setModifier(which);
                  setSource(null);
                }}
              >
                {label}
              </Chip>
            ))}
            {is_moved && (
              <Button kind="quiet" onClick={() => move("place_best")}>
                Best placement
              </Button>
            )}
          </ChipGroup>
        )}
        {is_rough && (
          <Notice isWarning>
            There are too many modifiers to search, so this placement may not be the best.
          </Notice>
        )}
        <Figures figures={[total]} />
      </Card>
    </div>
  );
}
