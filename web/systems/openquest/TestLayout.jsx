import { act } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Comparison, OddsCard } from "./OddsCard.jsx";
import { canChange } from "./stage.js";
import { TestCard } from "./TestCard.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * What the three kinds of test have in common.
 * @param {object} props
 * @param {import("../../generated/openquest").SkillView} props.test
 * @param {import("./stage.js").Run} props.run
 * @param {import("./OddsCard.jsx").OddsJob} props.job
 * @param {ComponentChildren} [props.settings] beside the skill and the lead
 * @param {ComponentChildren} [props.children] who takes part
 */
export function TestLayout({ test, run, job, settings, children }) {
  const isDecided = Boolean(run?.outcome);
  const steps = test.explanation.length > 0 && (
    <Card title="Step by step">
      <ol class="steps">
        {test.explanation.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
      {isDecided && <Figures figures={test.figures} />}
    </Card>
  );
  const keep = test.can_keep_typed && (
    <Button onClick={() => act("update_sheets")}>Keep the typed skills on the sheets</Button>
  );
  if (isDecided)
    return (
      <Columns
        first={steps}
        second={
          <>
            {children}
            {keep}
          </>
        }
      />
    );
  /** @param {boolean} isWarning */
  const notes = (isWarning) =>
    job.result?.notes
      .filter((note) => note.is_warning === isWarning)
      .map(({ text }) => (
        <Notice key={text} isWarning={isWarning}>
          {text}
        </Notice>
      ));
  return (
    <Columns
      first={
        <>
          {canChange(test, run) && <TestCard test={test}>{settings}</TestCard>}
          <OddsCard job={job} />
          {notes(true)}
          {children}
        </>
      }
      second={
        <>
          {notes(false)}
          {steps}
          {job.result && <Comparison test={test} odds={job.result} />}
          {keep}
        </>
      }
    />
  );
}

/** @param {{result: import("../../generated/openquest").Result | null}} props */
export const RollResult = ({ result }) =>
  result && <span class={`badge tone-${result.tone}`}>{result.text}</span>;

/** @param {{text: string, warning: string}} props */
export const Detail = ({ text, warning }) => (
  <>
    {text} {warning && <span class="row-detail warned">Does not count: {warning}</span>}
  </>
);
