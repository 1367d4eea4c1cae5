import { ArrowUpToLine, ChevronRight, CornerDownRight, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { ExactOdds } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Advice } from "./Advice.jsx";
import { ChallengeFields } from "./ChallengeFields.jsx";
import { Forecast } from "./Forecast.jsx";
import { NotationButton } from "./NotationSheet.jsx";
import { BestOrder, WhatIfs } from "./WhatIfs.jsx";

/** @import { ChallengeView, EventView, ForecastView } from "../../generated/relics" */

const EXAMPLE = `Night watch: Major Phantom 6
• Floodlights: -2 / 1d on the Cohort turn
• Hounds (Doom): They bite.
Alarm: Minor Scav 3
• Triggered by: Night watch`;

/** @param {{body: EventView, gist: string, onClose: () => void, view: ChallengeView}} props */
function ChallengeSheet({ body, view, gist, onClose }) {
  const { id } = view.challenge;
  return (
    <Sheet title={view.label} onClose={onClose} isTall footer={<p class="small muted">{gist}</p>}>
      <ChallengeFields view={view} form={body.form} />
      <div class="buttons">
        {view !== body.challenges[0] && (
          <Button icon={ArrowUpToLine} onClick={() => tool("reorder", { order: [id] })}>
            Face first
          </Button>
        )}
        <Button
          kind="danger"
          icon={Trash2}
          onClick={() => tool("remove_challenge", { challenge: id })}
        >
          Remove
        </Button>
      </div>
    </Sheet>
  );
}

/** @param {{body: EventView, gist: string}} props `gist` is the forecast in a line */
function Challenges({ body, gist }) {
  const [openId, setOpenId] = useState("");
  const { challenges, form } = body;
  const open = challenges.find((each) => each.challenge.id === openId);
  const after = challenges[challenges.length - 1].challenge.id;
  const adders = (
    <>
      <Button icon={Plus} label="Add another at once" onClick={() => tool("add_challenge")}>
        Another at once
      </Button>
      <Button
        icon={CornerDownRight}
        label="Add a triggered Challenge"
        onClick={() => tool("add_challenge", { after })}
      >
        Triggered
      </Button>
    </>
  );
  if (challenges.length === 1) {
    return (
      <Card title={challenges[0].heading}>
        <ChallengeFields view={challenges[0]} form={form} />
        <div class="buttons buttons-tight">{adders}</div>
      </Card>
    );
  }
  return (
    <Card title="Challenges, in the order faced" isList>
      {challenges.map(({ challenge, label, code, trigger, traits }) => (
        <Row
          key={challenge.id}
          icon={trigger ? CornerDownRight : undefined}
          title={label}
          detail={[
            challenge.name && code,
            trigger && `after ${trigger}`,
            ...traits.map((t) => t.label),
          ]
            .filter(Boolean)
            .join(" · ")}
          end={<ChevronRight class="muted" size={20} />}
          onClick={() => setOpenId(challenge.id)}
        />
      ))}
      <div class="buttons buttons-tight card-foot">{adders}</div>
      {open && <ChallengeSheet body={body} view={open} gist={gist} onClose={() => setOpenId("")} />}
    </Card>
  );
}

/** @param {{body: EventView}} props */
export function EventEditor({ body }) {
  /** @type {import("../../app/useJob.js").Job<ForecastView>} */
  const job = useJob("event_forecast");
  const gist = job.problem ? "No odds" : (job.result?.gist ?? "…");
  return (
    <>
      <Columns
        first={
          <>
            <Challenges body={body} gist={gist} />
            <Advice lines={body.advice} />
          </>
        }
        second={
          <>
            <Forecast title="Forecast" job={job} />
            {!job.problem && body.has_choice_of_order && <BestOrder isWaiting={job.isBusy} />}
            {!job.problem && <WhatIfs isWaiting={job.isBusy} />}
            {job.result?.chart && <ExactOdds odds={job.result.exact} />}
          </>
        }
      />
      <SceneDock>
        <p class={`small relics-gist ${job.isBusy ? "muted" : ""}`}>{gist}</p>
        <NotationButton example={EXAMPLE} canAdd />
      </SceneDock>
    </>
  );
}
