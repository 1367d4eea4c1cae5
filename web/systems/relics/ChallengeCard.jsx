import { Pencil } from "lucide-preact";
import { move } from "../../app/actions.js";
import { Badge } from "../../ui/Badge.jsx";
import { IconButton } from "../../ui/Button.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { Track } from "../../ui/Track.jsx";
import { ChallengeFields } from "./ChallengeFields.jsx";

/** @import { ChallengeRow, RelicsForm } from "../../generated/relics" */

/** @param {{row: ChallengeRow, form: RelicsForm, canChange: boolean}} props a Challenge in play */
export function ChallengeCard({ row: { view, state, track, bounds, is_open }, form, canChange }) {
  const sheet = useSheet();
  const { id, name } = view.challenge;
  return (
    <Card
      title={view.label}
      action={
        canChange && (
          <IconButton icon={Pencil} label={`Change ${view.label}`} onClick={sheet.open} />
        )
      }
    >
      <div class="stack-tight relics-challenge">
        <p class="line small">
          <Badge heat={is_open ? 3 : null}>{state}</Badge>
          <span class="grow muted">{name && view.code}</span>
        </p>
        <Track track={track} />
        {is_open &&
          view.traits.map(({ label, detail }, at) => (
            <p key={at} class="small">
              <strong>{label}</strong> <span class="muted">{detail}</span>
            </p>
          ))}
      </div>
      {sheet.isOpen && (
        <Sheet title={view.label} onClose={sheet.close} isTall>
          <Stepper
            bounds={bounds}
            value={track.filled}
            onChange={(resolved) => move("overrule", { challenge: id, resolved })}
          />
          <ChallengeFields view={view} form={form} />
        </Sheet>
      )}
    </Card>
  );
}
