import { Conditions } from "../../features/fight/Conditions.jsx";
import { Tracker } from "../../features/fight/Tracker.jsx";
import { UnitSheet } from "../../features/fight/UnitSheet.jsx";
import { CreatureFacts } from "../../features/library/CreatureFacts.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { byRank } from "./EncounterEditor.jsx";

const GAINS = [{ move: "heal", label: "Heal" }];

/**
 * @param {object} props
 * @param {import("../../generated/mcdm_playtest").FightView} props.body
 * @param {import("../../generated/shared").RunView} props.run
 */
export function FightPlayer({ body, run }) {
  return (
    <Tracker
      body={body}
      run={run}
      quickAdd={byRank(body.quick_add)}
      unitSheet={(unit, onClose) => (
        <UnitSheet unit={unit} gains={GAINS} onClose={onClose}>
          <Conditions on={unit} offered={body.conditions} />
        </UnitSheet>
      )}
      statBlock={(unit, onClose) =>
        body.foes
          .filter(({ id }) => id === unit.foe)
          .map(({ id, name, facts, note }) => (
            <Sheet key={id} title={name} onClose={onClose}>
              <p class="muted">
                <CreatureFacts facts={facts} />
              </p>
              <p class="prose">{note}</p>
            </Sheet>
          ))
      }
    />
  );
}
