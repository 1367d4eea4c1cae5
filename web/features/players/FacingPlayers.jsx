import { Lock } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { PlayerBoard } from "./PlayerBoard.jsx";
import { facePlayers } from "./stage.js";

const HOLD_MS = 900;

/** The player view on the GM's own phone. A stray tap must not reveal the GM's screen. */
export function FacingPlayers() {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (!isHeld) return;
    const timer = setTimeout(() => facePlayers(false), HOLD_MS);
    return () => clearTimeout(timer);
  }, [isHeld]);
  const release = () => setHeld(false);
  return (
    <PlayerBoard>
      <button
        type="button"
        class={isHeld ? "button hold-button is-held" : "button hold-button"}
        style={{ transitionDuration: isHeld ? `${HOLD_MS}ms` : "0s" }}
        onPointerDown={() => setHeld(true)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onKeyDown={({ key }) => setHeld(key === " " || key === "Enter")}
        onKeyUp={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Lock size={16} />
        Hold to leave
      </button>
    </PlayerBoard>
  );
}
