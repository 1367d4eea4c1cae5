import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import { act } from "../../app/actions.js";
import { href } from "../../app/router.js";
import { Button } from "../../ui/Button.jsx";
import { FieldError } from "../../ui/FieldError.jsx";
import { Dock } from "../../ui/Layout.jsx";
import { claim } from "../../ui/messages.js";
import { Stepper } from "../../ui/Stepper.jsx";

/** @param {{run: import("../../generated/shared").RunView}} props */
export function Ending({ run }) {
  const offered = run.offers.map((offer) => /** @type {number | string} */ (offer.amount));
  const [amounts, setAmounts] = useState(offered);
  const [error, setError] = useState("");
  const finish = async () => setError(claim(await act("finish", { amounts })));
  return (
    <>
      <section class="ending" aria-label="Outcome">
        <h2>{run.outcome ?? "Stopped early"}</h2>
        {run.is_finished && (
          <p>
            {run.awarded.length ? `Awarded ${run.awarded.join(" and ")}.` : "Finished."} Undo
            reopens it.
          </p>
        )}
      </section>
      <Dock>
        {run.is_finished ? (
          <a
            class="button button-primary"
            href={run.adventure ? href("adventure", run.adventure) : "#/home"}
          >
            Back to {run.adventure ? "the adventure" : "scenes"}
          </a>
        ) : (
          <>
            {run.offers.map(({ bounds }, at) => (
              <Stepper
                key={bounds.label}
                bounds={bounds}
                label={`${bounds.label} to award`}
                value={amounts[at]}
                onChange={(amount) => setAmounts(amounts.with(at, amount))}
              />
            ))}
            <FieldError id="award-error" message={error} />
            <Button kind="primary" icon={Flag} onClick={finish}>
              Finish
            </Button>
          </>
        )}
      </Dock>
    </>
  );
}
