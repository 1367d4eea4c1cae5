import { ClipboardList, Plus, Scale, UsersRound } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { act } from "../../app/actions.js";
import { Screen } from "../../app/Screen.jsx";
import { refresh, shell } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Card, Columns, Dock } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { PartyStrip } from "../party/PartyStrip.jsx";
import { PreparedActions } from "../scene/PreparedActions.jsx";
import { AddStopSheet } from "./AddStopSheet.jsx";
import { Behind, Pace } from "./Pace.jsx";
import { RecapSheet } from "./RecapSheet.jsx";
import { RefitSheet } from "./RefitSheet.jsx";
import { NextStep, StopRow, StopSheet } from "./Stops.jsx";

const CLOCK_MS = 30_000;

/** @param {{body: import("../../generated/shared").AdventureView}} props */
export function AdventureScreen({ body }) {
  const [adding, refitting, recap] = [useSheet(), useSheet(), useSheet()];
  const [openId, setOpenId] = useState("");
  const projections = useJob("projections").result;
  const needsFitting = useJob("needs_fitting").result;
  const open = body.stops.find(({ stop }) => stop.id === openId);
  const next = body.stops.find(({ state }) => state === "open" || state === "ahead");

  useEffect(() => {
    const clock = setInterval(refresh, CLOCK_MS);
    return () => clearInterval(clock);
  }, []);

  return (
    <Screen
      title={body.name}
      back="home"
      actions={
        <PreparedActions
          title="Adventure"
          body={body}
          items={[
            { label: "Fit to this table", icon: Scale, run: refitting.open },
            { label: "Run it for another group", icon: UsersRound, run: () => act("new_table") },
            { label: "Recap", icon: ClipboardList, run: recap.open },
          ]}
        />
      }
    >
      {body.notes && <p class="scene-notes">{body.notes}</p>}
      <Columns
        first={
          <>
            <PartyStrip />
            {needsFitting && (
              <Notice
                actions={
                  <Button icon={Scale} onClick={refitting.open}>
                    Fit to this table
                  </Button>
                }
              >
                Some scenes were prepared for another number of {shell().nouns.heroes}.
              </Notice>
            )}
            {body.pace.is_behind && <Behind pace={body.pace} />}
            <Card isList>
              {body.stops.length === 0 && (
                <Empty
                  title="No scenes yet"
                  text="Add them in the order that you expect to play them."
                />
              )}
              {body.stops.map((each) => (
                <StopRow
                  key={each.stop.id}
                  view={each}
                  projection={projections?.[each.stop.id]}
                  isNext={each === next}
                  onOpen={() => setOpenId(each.stop.id)}
                />
              ))}
            </Card>
          </>
        }
        second={body.stops.length > 0 && <Pace pace={body.pace} />}
      />
      <Dock>
        <div class="buttons">
          <Button icon={Plus} onClick={adding.open}>
            Add
          </Button>
          {next && <NextStep view={next} label="next" />}
        </div>
      </Dock>
      {open && <StopSheet view={open} minutes={body.minutes} onClose={() => setOpenId("")} />}
      {adding.isOpen && <AddStopSheet stops={body.stops} onClose={adding.close} />}
      {refitting.isOpen && <RefitSheet onClose={refitting.close} />}
      {recap.isOpen && <RecapSheet onClose={recap.close} />}
    </Screen>
  );
}
