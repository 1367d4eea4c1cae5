import { Check } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { useHeading } from "../../ui/keyboard.js";
import { stage } from "./stage.js";
import { useWakeLock } from "./useWakeLock.js";

/** @param {{track: import("../../generated/shared").PublicTrack}} props */
function Tally({ track: { label, filled, length, tone } }) {
  return (
    <div class={`tally tone-${tone}`}>
      <span class="grow">{label}</span>{" "}
      <strong>
        {filled}
        {length !== null && <small> of {length}</small>}
      </strong>
      {length !== null && (
        <span class="tally-bar">
          <span style={{ width: `${Math.min(1, filled / (length || 1)) * 100}%` }} />
        </span>
      )}
    </div>
  );
}

/** @param {{children?: import("preact").ComponentChildren}} props */
export function PlayerBoard({ children }) {
  useWakeLock(true);
  useLayoutEffect(() => {
    document.title = "Pocket Director";
  }, []);
  const { label, view } = stage.value ?? {};
  return (
    <main class="board">
      <div class="board-content" aria-live="polite">
        <header>
          <p class="muted">{label}</p>
          <h1 {...useHeading()}>{view?.headline ?? "Waiting for the game to begin"}</h1>
        </header>
        {view?.tracks.map((track, at) => (
          <Tally key={at} track={track} />
        ))}
        {view?.lines.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
        <ul class="board-seats">
          {view?.seats.map(({ name, note, is_done }, at) => (
            <li key={at} class={is_done ? "is-done" : ""}>
              {is_done && <Check size="0.9em" role="img" aria-label="Done:" />} {name}{" "}
              {note && <small>{note}</small>}
            </li>
          ))}
        </ul>
      </div>
      {children}
    </main>
  );
}
