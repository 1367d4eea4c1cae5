import { useRef } from "preact/hooks";
import { set, tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";

/** @import { OrderView, WhatIfRow } from "../../generated/relics" */

/** @param {{row: WhatIfRow}} props */
function Change({ row: { label, detail, change, tone, challenge, field, value } }) {
  return (
    <Row
      title={label}
      detail={detail}
      end={change && <span class={`badge tone-${tone}`}>{change}</span>}
      onClick={field ? () => set("setup", "challenges", challenge, field)(value) : undefined}
    />
  );
}

/** @param {{isWaiting: boolean}} props while the forecast, which comes first, is worked out */
export function WhatIfs({ isWaiting }) {
  const job = useJobAfter("what_ifs", isWaiting);
  return (
    <Card title="What would change it">
      <Answer job={job}>
        {(/** @type {WhatIfRow[]} */ rows) => (
          <div class="rows">
            {rows.map((row, at) => (
              <div key={at}>
                {row.subject !== rows[at - 1]?.subject && (
                  <h3 class="field-label relics-subject">{row.subject}</h3>
                )}
                <Change row={row} />
              </div>
            ))}
          </div>
        )}
      </Answer>
    </Card>
  );
}

/** @param {{isWaiting: boolean}} props */
export function BestOrder({ isWaiting }) {
  return (
    <Card title="Best order">
      <Answer job={useJobAfter("best_order", isWaiting)} height={1.5}>
        {(/** @type {OrderView} */ { text, order }) => (
          <>
            <p class="small">{text}</p>
            {order.length > 0 && (
              <Button onClick={() => tool("reorder", { order })}>Use this order</Button>
            )}
          </>
        )}
      </Answer>
    </Card>
  );
}

/**
 * A job that starts once another is done, and keeps its last answer meanwhile.
 * @param {string} name
 * @param {boolean} isWaiting
 */
function useJobAfter(name, isWaiting) {
  const job = useJob(name, isWaiting ? null : {});
  const last = useRef(job.result);
  if (!isWaiting) last.current = job.result;
  return { ...job, result: last.current, isBusy: job.isBusy || isWaiting };
}
