import { useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Answer, OddsBar } from "../../ui/Odds.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { Bounds, TunedView } from "../../generated/shared" */

/** @param {{bounds: Bounds, onClose: () => void}} props needs `tuned_limits` and `set_limits` */
export function TuningSheet({ bounds, onClose }) {
  const [wanted, setWanted] = useState(/** @type {number | string} */ (70));
  return (
    <Sheet title="Aim for a chance" onClose={onClose} isTall>
      <Stepper
        bounds={bounds}
        label="Total success, %"
        step={5}
        value={wanted}
        onChange={setWanted}
      />
      <p class="small muted">The closest limits for this party, if everyone tests.</p>
      <Answer job={useJob("tuned_limits", { wanted })}>
        {(/** @type {TunedView[]} */ offers) =>
          offers.map(({ odds, text, ...limits }) => (
            <section key={text} class="proposal" aria-label={text}>
              <div class="line">
                <strong class="grow">{text}</strong>
                <Button
                  kind="primary"
                  onClick={() => closingAfter(onClose)(tool("set_limits", limits))}
                >
                  Use
                </Button>
              </div>
              <OddsBar odds={odds} />
            </section>
          ))
        }
      </Answer>
    </Sheet>
  );
}
