import { Check } from "lucide-preact";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";

/**
 * Who has yet to act this round, and whose turn is being entered.
 * @param {object} props
 * @param {string} props.label
 * @param {{id: string, name: string, has_acted: boolean, tag?: string}[]} props.seats
 * @param {string} props.current
 * @param {(id: string) => unknown} props.onPick
 */
export function Seats({ label, seats, current, onPick }) {
  return (
    <ChipGroup label={label} layout="seats">
      {seats.map(({ id, name, has_acted, tag }) => (
        <Chip key={id} isOn={id === current} isSpent={has_acted} onClick={() => onPick(id)}>
          <span class="chip-title">
            {has_acted && <Check size={14} role="img" aria-label="Has acted:" />}
            {name}
          </span>{" "}
          {tag && <small>{tag}</small>}
        </Chip>
      ))}
    </ChipGroup>
  );
}
