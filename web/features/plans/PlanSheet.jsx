import { useState } from "preact/hooks";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Answer, ExactOdds, OddsBar, sayOdds } from "../../ui/Odds.jsx";
import { Select } from "../../ui/Select.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/** @import { PlannedRound, PlannedTurn, PlanView } from "../../generated/shared" */

/** @param {{turn?: PlannedTurn}} props */
const TurnNote = ({ turn }) => (
  <>
    <b>{turn?.chance}</b>
    {turn?.using && <small class="muted">with {turn.using}</small>}
  </>
);

/** @param {{title: string, plan: PlanView, onClose: () => void, children: string}} props how it was made */
export function PlanSheet({ title, plan, onClose, children }) {
  const [edited, setEdited] = useState(/** @type {PlannedRound[] | null} */ (null));
  const chosen = edited?.map(({ turns }) => turns.map(({ hero, choice }) => ({ hero, choice })));
  const asked = useJob("edited_plan", chosen ? { rounds: chosen } : null);
  const job = edited ? asked : { ...asked, result: plan, problem: null };
  /** @type {PlanView | null} */
  const scored = job.result;
  const rounds = edited ?? plan.rounds;

  /**
   * @param {number} at
   * @param {string} hero
   * @param {string} choice
   */
  function choose(at, hero, choice) {
    const turns = rounds[at].turns.map((turn) => (turn.hero === hero ? { ...turn, choice } : turn));
    setEdited(rounds.with(at, { ...rounds[at], turns }));
  }

  return (
    <Sheet
      title={edited ? "Your plan" : title}
      onClose={onClose}
      isTall
      footer={
        <Answer job={job} say={sayOdds}>
          {(/** @type {PlanView} */ { odds }) => <OddsBar odds={odds} />}
        </Answer>
      }
    >
      <p class="small muted">
        {!edited && children} Change any turn to see what it is worth. The odds are exact for the
        plan as written: they leave out retries, replanning and anything the players spend.
      </p>
      {rounds.map(({ number, turns }, at) => (
        <section key={number} class="stack-tight" aria-label={`Round ${number}`}>
          <h3>Round {number}</h3>
          {turns.map(({ hero, name, choice }) => (
            <div key={hero} class="plan-turn">
              <span>{name}</span>
              <Select
                label={`${name}, round ${number}`}
                isLabelHidden
                choices={plan.choices[hero]}
                value={choice}
                onChange={(next) => choose(at, hero, next)}
              />
              <TurnNote turn={scored?.rounds[at].turns.find((turn) => turn.hero === hero)} />
            </div>
          ))}
        </section>
      ))}
      {scored && <ExactOdds odds={scored.odds} />}
      {edited && <Button onClick={() => setEdited(null)}>Back to the proposed plan</Button>}
    </Sheet>
  );
}
