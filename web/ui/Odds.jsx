import { useEffect, useState } from "preact/hooks";
import { useAnnouncement } from "./announcements.js";
import { Progress } from "./Progress.jsx";

/** @import { Chance } from "../generated/shared" */
/** @import { ComponentChildren } from "preact" */

/** A quicker answer comes with no sign of waiting, so that nothing flickers. */
const SLOW_MS = 200;

/** @param {{odds: Chance[]}} answer */
export const sayOdds = ({ odds }) => odds.map(({ label, text }) => `${label} ${text}.`).join(" ");

/** @param {{odds: Chance[]}} props */
export function OddsBar({ odds }) {
  return (
    <span class="odds">
      <span class="odds-bar" aria-hidden="true">
        {odds.map(
          ({ label, tone, share }) =>
            share > 0 && (
              <span key={label} class={`tone-${tone}`} style={{ flexGrow: share * 100 }} />
            ),
        )}
      </span>
      <span class="odds-key">
        {odds.map(({ label, tone, text }) => (
          <span key={label} class={`odds-item tone-${tone}`}>
            <strong>{text}</strong> <span>{label}</span>{" "}
          </span>
        ))}
      </span>
    </span>
  );
}

/** @param {{odds: Chance[]}} props */
export function ExactOdds({ odds }) {
  return (
    <details class="exact">
      <summary>Exact fractions</summary>
      {odds.map(({ label, exact }) => (
        <p key={label}>
          {label}: <code>{exact}</code>
        </p>
      ))}
    </details>
  );
}

/**
 * A job's answer. The last one stays, dimmed, while the next is worked out.
 * @template T
 * @param {object} props
 * @param {import("../app/useJob.js").Job<T>} props.job
 * @param {number} [props.height] kept free for the first answer, so that nothing jumps, in rem
 * @param {(result: T) => string} [props.say] its gist, for a screen reader to say when it changes
 * @param {(result: T) => ComponentChildren} props.children
 */
export function Answer({ job, height = 4, say, children }) {
  useAnnouncement(say && job.result !== null ? say(job.result) : "");
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!job.isBusy) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [job.isBusy]);
  const isWaiting = job.isBusy && isSlow;
  return (
    <div
      class={isWaiting ? "answer answer-waiting" : "answer"}
      aria-busy={job.isBusy}
      style={{ minHeight: `${height}rem` }}
    >
      {job.problem && (
        <p class="field-error" role="alert">
          {job.problem.message}
        </p>
      )}
      {job.result !== null && children(job.result)}
      {isWaiting && <Progress label="Working it out" value={job.progress} />}
    </div>
  );
}
