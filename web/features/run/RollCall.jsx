// The parts of a test that each hero rolls once, or that one hero rolls alone.

import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Card, Dock } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { RollPad } from "./RollPad.jsx";

/** @import { Bounds, RollPrompt, Taker } from "../../generated/shared" */
/** @typedef {{takers: Taker[], hero: string, is_single: boolean, form: {bounds: Record<string, Bounds>}}} Body */

/** @param {{body: Body, parts: string[], taker: Taker, onClose: () => void}} props */
function AdjustSheet({ body, parts, taker: { id: hero, name, attempt, is_out }, onClose }) {
  return (
    <Sheet title={name} onClose={onClose}>
      {!body.is_single && (
        <Toggle
          label="Takes part"
          value={!is_out}
          onChange={(isIn) => move("sit_out", { hero, is_out: !isIn })}
        />
      )}
      {!is_out &&
        parts.map((part) => (
          <Stepper
            key={part}
            bounds={body.form.bounds[part]}
            value={attempt[part]}
            onChange={(value) => move("adjust", { hero, [part]: value }, { hero })}
          />
        ))}
    </Sheet>
  );
}

/**
 * @param {object} props
 * @param {Body} props.body
 * @param {Record<string, string>} [props.alone] each hero's own chance
 * @param {string[]} [props.adjustable] the parts of a roll that the `adjust` move can change now
 */
export function Takers({ body, alone, adjustable }) {
  const [adjustedId, setAdjustedId] = useState("");
  const adjusted = body.takers.find((taker) => taker.id === adjustedId);
  /** @param {Taker} taker */
  const detail = ({ id, formula, is_out, note }) =>
    is_out
      ? "Sitting out"
      : [formula, alone?.[id] && `${alone[id]} alone`, note].filter(Boolean).join(" · ");
  return (
    <Card title="Heroes" isList>
      {body.takers.map((taker) => (
        <Row
          key={taker.id}
          title={taker.name}
          detail={detail(taker)}
          isMuted={taker.is_out}
          isCurrent={taker.id === body.hero && (body.is_single || Boolean(adjustable))}
          end={taker.result && <b class="figure-value">{taker.result}</b>}
          onClick={taker.is_waiting ? () => setFocus({ hero: taker.id }) : undefined}
        >
          {adjustable && (taker.is_waiting || taker.is_out) && (
            <IconButton
              icon={SlidersHorizontal}
              label={`Adjust ${taker.name}`}
              onClick={() => setAdjustedId(taker.id)}
            />
          )}
        </Row>
      ))}
      {adjusted && adjustable && (
        <AdjustSheet
          body={body}
          parts={adjustable}
          taker={adjusted}
          onClose={() => setAdjustedId("")}
        />
      )}
    </Card>
  );
}

/**
 * @param {object} props
 * @param {Body} props.body
 * @param {RollPrompt} props.prompt
 * @param {(called: object) => unknown} [props.onRoll] instead of the `roll` move
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function RollDock({ body: { hero, is_single }, prompt, onRoll, children }) {
  return (
    <Dock>
      <p>
        <strong>{prompt.title}</strong> <span class="muted">{prompt.formula}</span>
      </p>
      <RollPad prompt={prompt} onRoll={onRoll ?? ((called) => move("roll", { hero, called }))}>
        {!is_single && <Button onClick={() => move("roll_the_rest")}>Roll all</Button>}
        {children}
      </RollPad>
    </Dock>
  );
}
