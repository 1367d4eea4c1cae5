import {
  ArrowDown,
  ArrowUp,
  Check,
  CircleSlash,
  Moon,
  Play,
  StickyNote,
  Trash2,
} from "lucide-preact";
import { act, remove, set } from "../../app/actions.js";
import { href, navigate } from "../../app/router.js";
import { shell } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button } from "../../ui/Button.jsx";
import { Row } from "../../ui/Row.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";

/** @import { Bounds, Projection, StopView } from "../../generated/shared" */

/** @param {StopView} view */
function iconOf({ state, stop, type }) {
  if (state === "done" || state === "skipped") return state === "done" ? Check : CircleSlash;
  return gameUi(shell().game).scenes[type]?.icon ?? (stop.kind === "respite" ? Moon : StickyNote);
}

/** @param {{view: StopView, projection?: Projection, isNext: boolean, onOpen: () => void}} props */
export function StopRow({ view, projection, isNext, onOpen }) {
  const isPast = view.state === "done" || view.state === "skipped";
  const ahead = isPast ? undefined : projection;
  return (
    <Row
      icon={iconOf(view)}
      title={view.title}
      detail={[view.detail, ahead?.holding].filter(Boolean).join(" · ")}
      isMuted={isPast}
      isCurrent={isNext}
      end={ahead?.difficulty && <Badge heat={ahead.heat}>{ahead.difficulty}</Badge>}
      onClick={onOpen}
    />
  );
}

/** @param {{view: StopView, label?: string, onDone?: () => void}} props the one thing to do with a stop */
export function NextStep({ view: { stop, run, scene, state }, label = "", onDone = () => {} }) {
  if (run) {
    return (
      <Button kind="primary" icon={Play} onClick={() => navigate({ screen: "run", id: run })}>
        {state === "open" ? "Resume" : "See how it went"}
      </Button>
    );
  }
  if (scene) {
    return (
      <Button kind="primary" icon={Play} onClick={() => act("run_stop", { stop: stop.id })}>
        Run {label}
      </Button>
    );
  }
  const mark = () => closingAfter(onDone)(act("mark_stop", { stop: stop.id, state: "done" }));
  return (
    <Button kind="primary" icon={Check} disabled={state === "done"} onClick={mark}>
      {stop.kind === "respite" ? `Take the ${shell().nouns.respite}` : `Tick off ${label}`}
    </Button>
  );
}

/** @param {{view: StopView, minutes: Bounds, onClose: () => void}} props */
export function StopSheet({ view, minutes, onClose }) {
  const { stop, state, scene, run, is_fitted } = view;
  /** @param {string} field */
  const setter = (field) => set("stops", stop.id, field);
  const mark = () =>
    closingAfter(onClose)(
      act("mark_stop", { stop: stop.id, state: state === "ahead" ? "skipped" : "ahead" }),
    );
  return (
    <Sheet title={view.title} onClose={onClose}>
      <div class="buttons">
        {!run && <Button onClick={mark}>{state === "ahead" ? "Skip" : "Put back"}</Button>}
        {scene && (
          <a class="button" href={href("scene", scene)}>
            Open
          </a>
        )}
        <NextStep view={view} onDone={onClose} />
      </div>
      {is_fitted && (
        <Button onClick={() => act("delete", { record: scene })}>
          Go back to the prepared scene
        </Button>
      )}
      <h3>In the adventure, for every table</h3>
      <TextField label="Note" isLong value={stop.text} onChange={setter("text")} />
      <Stepper bounds={minutes} step={5} value={stop.minutes} onChange={setter("minutes")} />
      <Toggle label="Optional" value={stop.is_optional} onChange={setter("is_optional")} />
      <div class="buttons buttons-tight">
        <Button icon={ArrowUp} onClick={() => act("move_stop", { stop: stop.id, by: -1 })}>
          Earlier
        </Button>
        <Button icon={ArrowDown} onClick={() => act("move_stop", { stop: stop.id, by: 1 })}>
          Later
        </Button>
        <Button kind="danger" icon={Trash2} onClick={() => remove("stops", stop.id)}>
          Remove
        </Button>
      </div>
    </Sheet>
  );
}
