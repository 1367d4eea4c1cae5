import { EyeOff } from "lucide-preact";

const MOST_BOXES = 30;

/** @param {{track: import("../generated/shared").Track}} props */
export function Track({ track: { label, filled, length, tone, is_secret } }) {
  const boxes = length > MOST_BOXES ? [filled, length - filled] : Array(length).fill(1);
  const lit = length > MOST_BOXES ? 1 : filled;
  return (
    <div
      class={`track tone-${tone}`}
      role="img"
      aria-label={`${label}: ${filled} of ${length}${is_secret ? ", secret" : ""}`}
    >
      <span class="track-label">
        {label}
        {is_secret && <EyeOff size={14} />}
      </span>
      <span class="track-boxes">
        {boxes.map((size, at) => (
          <span key={at} class={at < lit ? "is-filled" : ""} style={{ flexGrow: size }} />
        ))}
      </span>
      <span class="track-count">
        <strong>{filled}</strong>/{length}
      </span>
    </div>
  );
}
