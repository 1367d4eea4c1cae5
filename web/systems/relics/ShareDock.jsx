import { Skull } from "lucide-preact";
import { move } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Dock } from "../../ui/Layout.jsx";

/** @param {{body: import("../../generated/relics").PlayView}} props Stress to take, or to shed */
export function ShareDock({ body }) {
  const { phase, to_share, first_to_take, members, doom_traits } = body;
  const verb = phase === "stress" ? "takes" : "sheds";
  return (
    <Dock>
      <p>
        <strong>
          {to_share} Stress to {phase === "stress" ? "share out" : "shed"}.
        </strong>{" "}
        <span class="muted">Tap who {verb} 1.</span>
      </p>
      <div class="relics-sharers">
        <ChipGroup label="Members" isLabelHidden layout="seats">
          {members.map(({ id, name, stress, is_stressed_out }) => (
            <Chip
              key={id}
              label={`${name} ${verb} 1`}
              isSpent={is_stressed_out}
              onClick={() => move("share", { member: id })}
            >
              {name} <small>{is_stressed_out ? `${stress} · out` : stress}</small>
            </Chip>
          ))}
        </ChipGroup>
      </div>
      <div class="buttons buttons-tight">
        <Button kind="primary" onClick={() => move("share_evenly")}>
          {first_to_take ? `${first_to_take} first` : "Share evenly"}
        </Button>
        <Button onClick={() => move("waive")}>Waive</Button>
        {doom_traits.map(({ value, label }) => (
          <Button key={value} icon={Skull} onClick={() => move("spend_doom", { challenge: value })}>
            1 Doom: {label}
          </Button>
        ))}
      </div>
    </Dock>
  );
}
