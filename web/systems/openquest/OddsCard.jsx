import { Figures } from "../../ui/Figures.jsx";
import { Card, Fold } from "../../ui/Layout.jsx";
import { Answer, ExactOdds, OddsBar } from "../../ui/Odds.jsx";

/** @import { OddsView, SkillView } from "../../generated/openquest" */
/** @import { Chance } from "../../generated/shared" */
/** @typedef {import("../../app/useJob.js").Job<OddsView>} OddsJob */

/** @param {{passes: Chance, beside?: string | null}} props */
export function Headline({ passes, beside }) {
  return (
    <p class="chance-headline">
      <span>
        <strong>{passes.text}</strong> to succeed
      </span>{" "}
      {beside && <span class="muted">{beside}</span>}
    </p>
  );
}

/** @param {{job: OddsJob}} props */
export function OddsCard({ job }) {
  return (
    <Card>
      <Answer job={job} say={({ passes }) => `${passes.text} to succeed.`} height={5.75}>
        {({ passes, grades, alone }) => (
          <>
            <Headline passes={passes} beside={alone && `Lead alone: ${alone.text}`} />
            <OddsBar odds={grades} />
          </>
        )}
      </Answer>
    </Card>
  );
}

/** @param {{test: SkillView, odds: OddsView}} props the working, and other ways to make the test */
export function Comparison({ test, odds }) {
  return (
    <>
      <Card title="Other ways to roll it">
        {odds.comparison.map(({ label, tone, text, share }) => (
          <p key={label} class={`way tone-${tone}`}>
            <span>{label}</span> <b>{text}</b>
            <span class="band-bar" aria-hidden="true">
              <span style={{ width: `${share * 100}%` }} />
            </span>
          </p>
        ))}
        <p class="small muted">{odds.comparison_note}</p>
      </Card>
      <Fold title="The working">
        <Figures figures={[...test.figures, ...odds.figures]} />
        {odds.alone && (
          <>
            <h3>The lead alone</h3>
            <OddsBar odds={odds.alone_grades} />
          </>
        )}
        <ExactOdds odds={odds.grades} />
      </Fold>
    </>
  );
}
