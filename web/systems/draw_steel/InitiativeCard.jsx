import { useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Row } from "../../ui/Row.jsx";
import { Rules } from "../../ui/Rules.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { InitiativeView } from "../../generated/draw_steel" */

/** @param {{initiative: InitiativeView, position: number, onClose: () => void}} props */
function GroupSheet({ initiative: { groups, bounds, rules }, position, onClose }) {
  const { name, detail, places, from_heroes, from_round } = groups[position];
  /** @param {object} change */
  const arrive = (change) => tool("set_arrival", { position, from_heroes, from_round, ...change });
  const targets = [...groups.map((group) => group.name), "A new group"];
  return (
    <Sheet title={name} onClose={onClose}>
      <p class="muted">
        {places.map((place) => place.text).join(", ")} · {detail}
      </p>
      {places.map(({ foe, moves, text }) => (
        <ChipGroup key={foe} label={`Move ${moves} to`}>
          {targets.map(
            (target, to) =>
              to !== position && (
                <Chip
                  key={target}
                  onClick={() => {
                    // With its last creature gone, the next group would take this one's place.
                    if (places.length === 1 && moves === text) onClose();
                    tool("regroup", { foe, source: position, to });
                  }}
                >
                  {target}
                </Chip>
              ),
          )}
        </ChipGroup>
      ))}
      <Stepper
        bounds={bounds.from_heroes}
        value={from_heroes}
        onChange={(value) => arrive({ from_heroes: value })}
      />
      <Stepper
        bounds={bounds.from_round}
        value={from_round}
        onChange={(value) => arrive({ from_round: value })}
      />
      <Rules rules={rules} />
    </Sheet>
  );
}

/** @param {{initiative: InitiativeView}} props */
export function InitiativeCard({ initiative }) {
  const [open, setOpen] = useState(-1);
  const { groups, advice, is_by_hand } = initiative;
  if (groups.length === 0) return null;
  return (
    <Card
      title="Initiative groups"
      isList
      action={
        is_by_hand && (
          <Button kind="quiet" onClick={() => tool("arrange")}>
            Rearrange
          </Button>
        )
      }
    >
      {groups.map(({ name, detail, places, is_away }, at) => (
        <Row
          key={name}
          title={places.map((place) => place.text).join(", ")}
          detail={`${name} · ${detail}`}
          isMuted={is_away}
          onClick={() => setOpen(at)}
        />
      ))}
      {advice.length > 0 && (
        <div class="card-foot">
          <Notice>{advice.join(" ")}</Notice>
        </div>
      )}
      {groups[open] && (
        <GroupSheet initiative={initiative} position={open} onClose={() => setOpen(-1)} />
      )}
    </Card>
  );
}
