import { set } from "../../app/actions.js";
import { Chips } from "../../ui/Chips.jsx";
import { Select } from "../../ui/Select.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { PoolField } from "./PoolField.jsx";
import { Traits } from "./Traits.jsx";

/** @import { ChallengeView, RelicsForm } from "../../generated/relics" */

/** @param {{view: ChallengeView, form: RelicsForm}} props */
export function ChallengeFields({ view: { challenge, path, traits, triggers, pool }, form }) {
  /** @param {"threat" | "type" | "rating" | "name" | "notes" | "after"} name */
  const field = (name) => set(...path, name);
  return (
    <>
      <div class="stack relics-fives">
        <Chips
          label="Threat"
          layout="even"
          choices={form.threats}
          value={challenge.threat}
          onChange={field("threat")}
        />
        <Chips
          label="Type"
          layout="even"
          choices={form.types}
          value={challenge.type}
          onChange={field("type")}
        />
      </div>
      <Stepper bounds={form.bounds.rating} value={challenge.rating} onChange={field("rating")} />
      <Traits owner="challenge" path={path} traits={challenge.traits} lines={traits} form={form} />
      <PoolField
        pool={pool}
        ruled={challenge.pool}
        bounds={form.bounds.pool}
        onChange={set(...path, "pool")}
      />
      {triggers.length > 1 && (
        <Select
          label="Starts"
          choices={triggers}
          value={challenge.after}
          onChange={field("after")}
        />
      )}
      <TextField label="Challenge name" value={challenge.name} onChange={field("name")} />
      {challenge.notes && (
        <TextField
          label="Challenge notes"
          isLong
          value={challenge.notes}
          onChange={field("notes")}
        />
      )}
    </>
  );
}
