import { Gavel, Pencil } from "lucide-preact";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { PlanOdds } from "../../features/plans/PlanOdds.jsx";
import { isGoing } from "../../features/run/isGoing.js";
import { Seats } from "../../features/run/Seats.jsx";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Row } from "../../ui/Row.jsx";
import { closingAfter, Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Track } from "../../ui/Track.jsx";
import { Approaches, FinePrint, LimitFields, Shortfall } from "./ComplexFields.jsx";
import { TurnDock } from "./TurnDock.jsx";

/** @import { TrackerView, TurnView } from "../../generated/mcdm_playtest" */

/** @param {{turn: TurnView, chances: Record<string, string> | null}} props */
function ApproachChips({ turn: { hero, draft, approaches }, chances }) {
  if (approaches.length === 0) return null;
  return (
    <ChipGroup label="Approach" layout="halves">
      {approaches.map(({ id, title, detail, objection }) => (
        <Chip
          key={id}
          isOn={id === draft.approach}
          isSpent={Boolean(objection)}
          onClick={() => setFocus({ hero, draft: id === draft.approach ? {} : { approach: id } })}
        >
          <span class="chip-title">{title}</span>{" "}
          <small>
            {detail} · <b>{objection ? "used" : chances?.[id]}</b>
          </small>
        </Chip>
      ))}
    </ChipGroup>
  );
}

/** @param {{body: TrackerView, onClose: () => void}} props */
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

/** @param {{body: TrackerView}} props */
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

/** @param {{body: TrackerView, run: import("../../generated/shared").RunView}} props */
export function ComplexTracker({ body, run }) {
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
                <ApproachChips turn={turn} chances={chances} />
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
            {turn && (
              <Card>
                <PlanOdds job="best_plan" />
              </Card>
            )}
            {used.length > 0 && (
              <Card title="Pairs used" isList>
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
      {turn && <TurnDock body={body} turn={turn} chance={chances?.[""] ?? ""} />}
      {overriding.isOpen && <OverrideSheet body={body} onClose={overriding.close} />}
      {amending.isOpen && (
        <Sheet title="Change the set-up" onClose={amending.close} isTall>
          <LimitFields body={body.setup} />
          <Approaches body={body.setup} />
          <FinePrint body={body.setup} />
        </Sheet>
      )}
    </>
  );
}
