import { Gavel, Pencil } from "lucide-preact";
import { Fragment } from "preact";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Row } from "../../ui/Row.jsx";
import { closingAfter, Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Track } from "../../ui/Track.jsx";
import { PlanOdds } from "../plans/PlanOdds.jsx";
import { isGoing } from "../run/isGoing.js";
import { Seats } from "../run/Seats.jsx";
import { Approaches, LimitFields, Shortfall } from "./TurnTestFields.jsx";

/** @import { RunView, TurnTrackerView, TurnView } from "../../generated/shared" */
/** @import { ComponentChildren } from "preact" */
/** @import { TurnTestParts } from "./types.js" */

/** @param {{label: string, turn: TurnView, chances: Record<string, string> | null}} props */
function ApproachChips({ label, turn: { hero, draft, approaches }, chances }) {
  if (approaches.length === 0) return null;
  return (
    <ChipGroup label={label} layout="halves">
      {approaches.map(({ id, title, detail, objection }) => (
        <Chip
          key={id}
          isOn={id === draft.approach}
          isSpent={Boolean(objection)}
          onClick={() =>
            setFocus({
              hero,
              draft: { target: draft.target, approach: id === draft.approach ? "" : id },
            })
          }
        >
          <span class="chip-title">{title}</span>{" "}
          <small>
            {detail.split(" · ").map((part) => (
              <Fragment key={part}>
                <span class="chip-fact">{part} ·</span>{" "}
              </Fragment>
            ))}
            <b>{objection ? "used" : (chances?.[id] ?? "…")}</b>
          </small>
        </Chip>
      ))}
    </ChipGroup>
  );
}

/** @param {{body: TurnTrackerView, onClose: () => void}} props */
function OverrideSheet({ body, onClose }) {
  /**
   * @param {string} name
   * @param {Record<string, unknown>} [args]
   */
  const rule = (name, args) => () => closingAfter(onClose)(move(name, args));
  return (
    <Sheet title="Override" onClose={onClose}>
      <div class="buttons">
        <Button kind="good" onClick={rule("grant", { is_success: true })}>
          Grant a success
        </Button>
        <Button kind="bad" onClick={rule("grant", { is_success: false })}>
          Grant a failure
        </Button>
      </div>
      <Button onClick={rule("end_round")}>End round {body.round} now</Button>
      <ChipGroup label="End the test as a" layout="even">
        {body.endings.map(({ value, label }) => (
          <Button key={value} onClick={rule("declare", { ending: value })}>
            {label}
          </Button>
        ))}
      </ChipGroup>
    </Sheet>
  );
}

/** @param {{body: TurnTrackerView}} props */
function RescaleOffer({ body }) {
  return (
    <Notice
      actions={
        <>
          <Button onClick={() => move("resize", { rescale: true })}>Rescale</Button>
          <Button onClick={() => move("resize", { rescale: false })}>Keep the limits</Button>
        </>
      }
    >
      The head count has changed. For this group the limits would be {body.rescale}.
    </Notice>
  );
}

/**
 * @param {object} props
 * @param {TurnTrackerView} props.body
 * @param {RunView} props.run
 * @param {TurnTestParts} props.parts
 * @param {ComponentChildren} [props.afterTally] what can still be done about the last roll
 * @param {(turn: TurnView) => ComponentChildren} [props.renderChoices] more ways to shape the turn
 * @param {(turn: TurnView, chance: string) => ComponentChildren} props.renderDock
 * @param {ComponentChildren} [props.children] the game's own cards
 */
export function TurnTracker(props) {
  const { body, run, parts, afterTally, renderChoices, renderDock, children } = props;
  const turn = isGoing(run) ? body.turn : null;
  const chances = useJob("turn_chances", turn && { hero: turn.hero, draft: turn.draft }).result;
  const [overriding, amending] = [useSheet(), useSheet()];
  const used = body.seats.filter((seat) => seat.used.length > 0);
  return (
    <>
      {body.epilogue && <p class="epilogue">{body.epilogue}</p>}
      <Columns
        first={
          <>
            <Card>
              <div class="tracks">
                {body.tracks.map((track) => (
                  <Track key={track.label} track={track} />
                ))}
              </div>
              {turn && <PlanOdds job="everyone_tests" />}
            </Card>
            {afterTally}
            {turn && body.rescale && <RescaleOffer body={body} />}
            {turn && (
              <>
                <Seats
                  label={`Round ${body.round}`}
                  seats={body.seats.map((seat) => ({
                    ...seat,
                    tag: seat.assists ? `+${seat.assists} assist` : "",
                  }))}
                  current={turn.hero}
                  onPick={(hero) => setFocus({ hero })}
                />
                <ApproachChips label={parts.list.one} turn={turn} chances={chances} />
                {renderChoices?.(turn)}
              </>
            )}
            {turn && !body.rescale && <Shortfall body={body.setup} />}
            {isGoing(run) && !turn && (
              <Notice isWarning>Nobody is at the table. Bring a hero back from the menu.</Notice>
            )}
          </>
        }
        second={
          <>
            {children}
            {turn && (
              <Card>
                <PlanOdds job="best_plan" />
              </Card>
            )}
            {used.length > 0 && (
              <Card title={parts.used} isList>
                {used.map((seat) => (
                  <Row key={seat.id} title={seat.name} detail={seat.used.join(", ")} />
                ))}
              </Card>
            )}
            {!run.is_finished && (
              <div class="buttons">
                {turn && (
                  <Button icon={Gavel} onClick={overriding.open}>
                    Override
                  </Button>
                )}
                <Button icon={Pencil} onClick={amending.open}>
                  Change set-up
                </Button>
              </div>
            )}
          </>
        }
      />
      {turn && renderDock(turn, chances?.[""] ?? "")}
      {overriding.isOpen && <OverrideSheet body={body} onClose={overriding.close} />}
      {amending.isOpen && (
        <Sheet title="Change the set-up" onClose={amending.close} isTall>
          <LimitFields body={body.setup} />
          <Approaches body={body.setup} parts={parts} />
          <parts.FinePrint body={body.setup} />
        </Sheet>
      )}
    </>
  );
}
