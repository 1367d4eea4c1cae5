import "./encounters.css";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { askOnce } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { signed } from "../../ui/text.js";

/** @import * as Views from "../../generated/draw_steel" */
/** @typedef {{feature: number, part: number, bonus: number, edge: number}} RollWanted */
/** @typedef {(feature: number, part: number | null, malice: number) => import("preact").ComponentChildren} Pay */

/**
 * @param {object} props
 * @param {Views.StatBlock} props.block
 * @param {Views.LatestRoll | null} props.roll
 * @param {(wanted: RollWanted) => unknown} props.onRoll
 * @param {Pay} [props.pay] in a fight, the button that spends Malice or a villain action
 */
export function Block({ block, roll, onRoll, pay }) {
  const [edge, setEdge] = useState(0);

  /** @type {(view: Views.PartView, feature: number, part: number) => import("preact").VNode} */
  const paragraph = ({ label, text, malice, bonus, tiers }, feature, part) => {
    const made = roll?.feature === feature && roll.part === part ? roll : null;
    return (
      <div key={part} class="stack-tight">
        {(label || text) && (
          <p class="prose">
            {label && <b>{label}: </b>}
            {text}
          </p>
        )}
        {tiers.length > 0 && (
          <ol class="tiers">
            {tiers.map((tier, at) => (
              <li key={tier.label} aria-current={made?.tier === at + 1}>
                <b>{tier.label}</b> <span>{tier.text}</span>
              </li>
            ))}
          </ol>
        )}
        {bonus !== null && (
          <div class="line">
            <Button
              icon={Dices}
              label={`Roll ${signed(bonus)} for ${block.features[feature].name}`}
              onClick={() => onRoll({ feature, part, bonus, edge })}
            >
              Roll {signed(bonus)}
            </Button>
            <output class="grow small">{made?.text}</output>
          </div>
        )}
        {malice > 0 && pay?.(feature, part, malice)}
      </div>
    );
  };

  return (
    <div class="stat-block">
      <Figures figures={block.figures} />
      {block.scores.length > 0 && (
        <p class="stat-scores">
          {block.scores.map(({ label, text }) => (
            <span key={label}>
              {label} <b>{text}</b>{" "}
            </span>
          ))}
        </p>
      )}
      <ul class="small">
        {block.facts.map(({ label, text }) => (
          <li key={label}>
            <b>{label}:</b> {text}
          </li>
        ))}
      </ul>
      <Chips
        label="Roll with"
        isLabelHidden
        layout="even"
        choices={block.edges}
        value={edge}
        onChange={setEdge}
      />
      {block.features.map(({ name, tag, is_villain, malice, lines, parts }, feature) => (
        <section key={feature} class="feature" aria-label={name}>
          <h3>
            {name} {tag && <small>{tag}</small>}
          </h3>
          {lines.length > 0 && <p class="small muted prose">{lines.join("\n")}</p>}
          {parts.map((part, at) => paragraph(part, feature, at))}
          {(is_villain || malice > 0) && pay?.(feature, null, malice)}
        </section>
      ))}
    </div>
  );
}

/** @param {{form: {block: Views.StatBlock}}} props outside a fight, where a roll is not recorded */
export function StatBlock({ form }) {
  const [roll, setRoll] = useState(/** @type {Views.LatestRoll | null} */ (null));
  /** @param {RollWanted} wanted */
  const onRoll = async ({ feature, part, ...args }) => {
    const made = await askOnce("creature_job", { name: "roll_power", args });
    if (made) setRoll({ feature, part, ...made });
  };
  return <Block block={form.block} roll={roll} onRoll={onRoll} />;
}
