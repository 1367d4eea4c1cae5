import { set } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { capital } from "../../ui/text.js";
import { Traits } from "./Traits.jsx";

/** @import { Character, CohortForm } from "../../generated/relics" */

/** @param {Character} character */
export function characterLine({ ranks, traits, ally }) {
  const known = Object.entries(ranks ?? {}).filter(([, rank]) => rank);
  const expertise = known.map(([name, rank]) => `${capital(name)} ${rank}`).join(", ");
  return [ranks ? expertise : !ally && "Typical", traits.map((trait) => trait.name).join(", ")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{sheet: Character, form: CohortForm}} props */
export function CharacterForm({ sheet: { id, ranks, traits, ally }, form }) {
  const setRanks = set("members", id, "ranks");
  return (
    <>
      {!ranks && !ally && (
        <>
          <Button onClick={() => setRanks({})}>Add Expertise ranks</Button>
          <p class="small muted">Until then this is a typical PC, who can lead or help anything.</p>
        </>
      )}
      {ranks && (
        <>
          <h3>Expertise</h3>
          {Object.entries(ranks).map(([name, rank]) => (
            <Stepper
              key={name}
              bounds={form.fields.bounds[name]}
              value={rank}
              onChange={set("members", id, "ranks", name)}
            />
          ))}
          <Button kind="quiet" onClick={() => setRanks(null)}>
            Go back to a typical PC
          </Button>
        </>
      )}
      <Traits
        owner="member"
        path={["members", id]}
        traits={traits}
        lines={form.traits[id]}
        form={form.fields}
      />
    </>
  );
}
