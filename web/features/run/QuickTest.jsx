import { act } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { Button } from "../../ui/Button.jsx";
import { ChipGroup } from "../../ui/Chips.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/** @param {{onClose: () => void}} props */
export function QuickTest({ onClose }) {
  const { kinds, party_summary } = shell();
  return (
    <Sheet title="Quick test" onClose={onClose}>
      <p class="muted">Starts at once, for {party_summary}. Anything open stays open.</p>
      {kinds.map(
        ({ key, label, quick_starts }) =>
          quick_starts.length > 0 && (
            <ChipGroup key={key} label={label} layout="even">
              {quick_starts.map((start) => (
                <Button
                  key={start}
                  label={`${start} ${label}`}
                  onClick={() => act("improvise", { kind: key, start })}
                >
                  {start}
                </Button>
              ))}
            </ChipGroup>
          ),
      )}
    </Sheet>
  );
}
