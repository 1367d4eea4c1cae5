import { useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Answer, OddsBar } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { Diagram } from "./Diagram.jsx";
import { Headline } from "./OddsCard.jsx";
import { useTestJob } from "./stage.js";

/** @import { PlanView } from "../../generated/openquest" */

/**
 * @param {object} props
 * @param {import("./stage.js").Run} props.run
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} props.children the setting for relevant skills
 */
export function BestPlanSheet({ run, onClose, children }) {
  const [choosesLead, setChoosesLead] = useState(false);
  const job = useTestJob("best_plan", run, { choose_lead: choosesLead });
  const adopt = () => {
    const { lead, declarations } = job.result;
    return closingAfter(onClose)(tool("use_plan", { lead, declarations }));
  };
  return (
    <Sheet
      title="Best plan"
      onClose={onClose}
      isTall
      footer={
        <>
          <Toggle label="Choose the lead too" value={choosesLead} onChange={setChoosesLead} />
          <Button kind="primary" disabled={job.isBusy || !job.result} onClick={adopt}>
            Use this plan
          </Button>
        </>
      }
    >
      <Answer job={job} height={12}>
        {(/** @type {PlanView} */ { passes, gain, grades, diagram, rows, is_exact }) => (
          <>
            <Headline passes={passes} beside={gain} />
            <OddsBar odds={grades} />
            {!is_exact && (
              <Notice isWarning>
                The best plan found. There were too many to rule out a better one.
              </Notice>
            )}
            <Diagram nodes={diagram} />
            <div class="rows rows-plain">
              {rows.map(({ name, role, aside }, at) => (
                <Row key={at} title={`${name} ${role}`} detail={aside} />
              ))}
            </div>
          </>
        )}
      </Answer>
      {children}
    </Sheet>
  );
}
