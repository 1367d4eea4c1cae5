import { TriangleAlert } from "lucide-preact";

/** @param {{facts: import("../../generated/shared").CreatureFacts}} props */
export function CreatureFacts({ facts: { kind, level, cost, warning } }) {
  return (
    <span class="facts">
      {warning && <TriangleAlert class="warned" size={14} role="img" aria-label={warning} />}
      Level {level} {kind.toLowerCase()} · <span class="one-line">{cost}</span>
    </span>
  );
}
