import { BookOpen, Check } from "lucide-preact";
import { move } from "../../app/actions.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chip } from "../../ui/Chips.jsx";
import { Row } from "../../ui/Row.jsx";
import { capital } from "../../ui/text.js";

/** @import { TurnGroupView, UnitView } from "../../generated/shared" */

/** @param {{unit: UnitView}} props */
export function StaminaBar({ unit: { stamina, share, state, conditions, captain } }) {
  const notes = [capital(state), captain && "Has a captain", ...conditions].filter(Boolean);
  return (
    <span class={`stamina tone-${state ? (share ? "mixed" : "bad") : "good"}`}>
      {share !== null && (
        <span class="band-bar">
          <span style={{ width: `${share * 100}%` }} />
        </span>
      )}
      {stamina}
      {notes.length > 0 && <b> · {notes.join(" · ")}</b>}
    </span>
  );
}

/** @param {{group: TurnGroupView}} props */
function TurnButton({ group: { id, name, turns, taken, waits } }) {
  if (waits) {
    return (
      <Button label={`Bring in ${name}`} onClick={() => move("bring_in", { who: id })}>
        Bring in
      </Button>
    );
  }
  const isDone = taken >= turns;
  const text = isDone ? "Acted" : turns > 1 ? `Turn ${taken + 1} of ${turns}` : "Act";
  return (
    turns > 0 && (
      <Chip
        isSpent={isDone}
        label={`${name}: ${text}`}
        onClick={() => move("take_turn", { who: id })}
      >
        <span class="chip-title">
          {isDone && <Check size={14} />}
          {text}
        </span>
      </Chip>
    )
  );
}

/**
 * The foes' side. A unit that acts alone under its own name needs no heading.
 * @param {object} props
 * @param {TurnGroupView[]} props.groups
 * @param {boolean} props.isLive whether moves can be made
 * @param {(id: string) => void} props.onOpen
 * @param {(id: string) => void} props.onRead
 */
export function TurnGroups({ groups, isLive, onOpen, onRead }) {
  return groups.map((group) => {
    const isAlone = group.name === group.units[0].name;
    const turn = isLive && <TurnButton group={group} />;
    return (
      <section key={group.id} class="card card-list turn-group" aria-label={group.name}>
        {!isAlone && (
          <div class="line">
            <h3 class="grow">
              {group.name} <span class="small muted">{group.waits}</span>
            </h3>
            {turn}
          </div>
        )}
        {group.units.map((unit) => (
          <Row
            key={unit.id}
            title={unit.name}
            detail={<StaminaBar unit={unit} />}
            isMuted={!unit.standing || Boolean(group.waits)}
            onClick={() => (isLive ? onOpen : onRead)(unit.id)}
          >
            <IconButton
              icon={BookOpen}
              label={`Stat block of ${unit.name}`}
              onClick={() => onRead(unit.id)}
            />
            {isAlone && turn}
          </Row>
        ))}
      </section>
    );
  });
}
