import { act } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";

const LATE_MS = 4 * 3600_000;

/** @param {string} time such as "18:30": today's, unless that is long past, as before midnight */
function moment(time) {
  if (!time) return 0;
  const [hours, minutes] = time.split(":").map(Number);
  const date = new Date();
  date.setHours(hours, minutes, 0, 0);
  if (date.getTime() < Date.now() - LATE_MS) date.setDate(date.getDate() + 1);
  return date.getTime();
}

/** @param {{pace: import("../../generated/shared").PaceView}} props */
export function Behind({ pace: { text, drop } }) {
  const skips = drop.map(({ value, label }) => (
    <Button key={value} onClick={() => act("mark_stop", { stop: value, state: "skipped" })}>
      Skip {label}
    </Button>
  ));
  return (
    <Notice isWarning actions={drop.length > 0 && skips}>
      {text}
    </Notice>
  );
}

/** @param {{pace: import("../../generated/shared").PaceView}} props */
export function Pace({ pace: { ends_at, text, is_behind } }) {
  return (
    <Card>
      <label class="line">
        <span class="grow">This table ends at</span>
        <input
          type="time"
          class="input end-time"
          value={ends_at ? new Date(ends_at).toTimeString().slice(0, 5) : ""}
          onChange={(event) => act("set_end", { ends_at: moment(event.currentTarget.value) })}
        />
      </label>
      {!is_behind && (
        <p class="small muted">
          {text || "Give scenes their minutes to see whether you are on time."}
        </p>
      )}
    </Card>
  );
}
