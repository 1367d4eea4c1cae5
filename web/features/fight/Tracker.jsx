import "./fight.css";
import { Flag, Plus, SkipForward } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Card, Columns, Dock } from "../../ui/Layout.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { AddFoeSheet } from "../encounter/AddFoeSheet.jsx";
import { BudgetCard } from "../encounter/BudgetBar.jsx";
import { isGoing } from "../run/isGoing.js";
import { Seats } from "../run/Seats.jsx";
import { Conditions } from "./Conditions.jsx";
import { TurnGroups } from "./TurnGroups.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Choice, FightView, RunView, UnitView } from "../../generated/shared" */
/** @typedef {FightView & {durations?: Choice[]}} Body */
/** @typedef {(unit: UnitView, onClose: () => void) => ComponentChildren} SheetFor */

/** @param {{body: Body, onClose: () => void}} props */
function HeroesSheet({ body: { friends, conditions, durations }, onClose }) {
  const [id, setId] = useState("");
  const hero = friends.find((each) => each.id === id) ?? friends[0];
  return (
    <Sheet title="Heroes" onClose={onClose} isTall>
      <Chips
        label="Who"
        isLabelHidden
        choices={friends.map((each) => ({ value: each.id, label: each.name }))}
        value={hero.id}
        onChange={setId}
      />
      <Conditions on={hero} offered={conditions} durations={durations} />
      <Toggle
        label="Dead"
        hint="A hero who is only dying still takes turns."
        value={hero.is_dead}
        onChange={(is_dead) => move("fall", { who: hero.id, is_dead })}
      />
    </Sheet>
  );
}

/** @param {{body: Body}} props */
function Results({ body }) {
  return (
    <div class="buttons">
      {body.results.map(({ value, label }, at) => (
        <Button
          key={value}
          kind={at || !body.are_foes_beaten ? "plain" : "primary"}
          icon={at ? undefined : Flag}
          onClick={() => move("end", { result: value })}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

/**
 * The fight tracker of any game that has one.
 * @param {object} props
 * @param {Body} props.body
 * @param {RunView} props.run
 * @param {import("../encounter/AddFoeSheet.jsx").QuickAdd} props.quickAdd
 * @param {SheetFor} props.unitSheet
 * @param {SheetFor} props.statBlock
 * @param {ComponentChildren} [props.opening] fills the dock, until the fight has begun
 * @param {ComponentChildren} [props.counter] in the dock, beside the round
 * @param {ComponentChildren} [props.children] notes, under the foes
 */
export function Tracker({ body, run, quickAdd, unitSheet, statBlock, opening, counter, children }) {
  const [adding, heroes] = [useSheet(), useSheet()];
  const [[sheet, unitId], setOpen] = useState(["", ""]);
  const unit = body.turn_groups.flatMap((group) => group.units).find(({ id }) => id === unitId);
  const isLive = isGoing(run) && !opening;
  const close = () => setOpen(["", ""]);
  const seats = body.friends.map((each) => ({
    ...each,
    tag: each.is_dead ? "Dead" : each.conditions.join(", "),
  }));
  return (
    <>
      <Columns
        first={
          <>
            {isLive && seats.length > 0 && (
              <Card
                title="Heroes"
                action={
                  <Button kind="quiet" onClick={heroes.open}>
                    Conditions
                  </Button>
                }
              >
                <Seats
                  label="Tap who acts"
                  seats={seats}
                  current=""
                  onPick={(who) => move("take_turn", { who })}
                />
              </Card>
            )}
            <TurnGroups
              groups={body.turn_groups}
              isLive={isLive}
              onOpen={(id) => setOpen(["stamina", id])}
              onRead={(id) => setOpen(["block", id])}
            />
            {isGoing(run) && (
              <Button icon={Plus} onClick={adding.open}>
                Reinforcements
              </Button>
            )}
          </>
        }
        second={
          <>
            {children}
            {isGoing(run) && !body.are_foes_beaten && (
              <Card title="End the fight">
                <Results body={body} />
              </Card>
            )}
            <BudgetCard budget={body.budget} showsAim={false} />
          </>
        }
      />
      {isGoing(run) && (
        <Dock>
          {opening ||
            (body.are_foes_beaten ? (
              <Results body={body} />
            ) : (
              <>
                {counter}
                <div class="line">
                  <p class="grow round" aria-live="polite">
                    <strong>{body.status}</strong> <span class="small muted">{body.up_next}</span>
                  </p>
                  <Button
                    kind={body.is_round_over ? "primary" : "plain"}
                    icon={SkipForward}
                    onClick={() => move("next_round")}
                  >
                    Next round
                  </Button>
                </div>
              </>
            ))}
        </Dock>
      )}
      {unit && (sheet === "stamina" ? unitSheet : statBlock)(unit, close)}
      {heroes.isOpen && seats.length > 0 && <HeroesSheet body={body} onClose={heroes.close} />}
      {adding.isOpen && <AddFoeSheet body={body} quickAdd={quickAdd} onClose={adding.close} />}
    </>
  );
}
