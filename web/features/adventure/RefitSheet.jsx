import { act } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";

/** @param {{onClose: () => void}} props */
export function RefitSheet({ onClose }) {
  const job = useJob("refits");
  return (
    <Sheet
      title="Fit to this table"
      onClose={onClose}
      footer={
        job.result?.length > 0 && (
          <Button kind="primary" onClick={() => closingAfter(onClose)(act("fit_to_table"))}>
            Use these changes
          </Button>
        )
      }
    >
      <p class="small muted">
        The smallest changes that make each scene as hard as you meant it, for{" "}
        {shell().party_summary}. The prepared adventure stays as it is.
      </p>
      <Answer job={job}>
        {(/** @type {import("../../generated/shared").RefitView[]} */ refits) => (
          <>
            {refits.length === 0 && (
              <Empty
                title="No change would help"
                text="Each scene to come is as near its intended difficulty as it can be."
              />
            )}
            {refits.map(({ name, changes }, at) => (
              <section key={at} class="proposal">
                <h3>{name}</h3>
                {changes.map((change) => (
                  <p key={change}>{change}</p>
                ))}
              </section>
            ))}
          </>
        )}
      </Answer>
    </Sheet>
  );
}
