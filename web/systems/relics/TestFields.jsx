import { Plus, X } from "lucide-preact";
import { remove, set, tool } from "../../app/actions.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { PoolField } from "./PoolField.jsx";
import { Traits } from "./Traits.jsx";

/** @import { TestView } from "../../generated/relics" */

/** @param {{body: TestView}} props what is rolled */
export function TestFields({ body: { test, form, pool, traits } }) {
  return (
    <>
      <Chips
        label="Type"
        layout="thirds"
        choices={form.test_types}
        value={test.type}
        onChange={set("setup", "type")}
      />
      <Stepper bounds={form.bounds.rating} value={test.rating} onChange={set("setup", "rating")} />
      <Toggle label="One PC rolls alone" value={test.is_solo} onChange={set("setup", "is_solo")} />
      {test.type !== "basic" && (
        <PoolField
          pool={pool}
          ruled={test.pool}
          bounds={form.bounds.pool}
          onChange={set("setup", "pool")}
        />
      )}
      <Traits owner="test" path={["setup"]} traits={test.traits} lines={traits} form={form} />
      {test.notes && (
        <TextField label="Test notes" isLong value={test.notes} onChange={set("setup", "notes")} />
      )}
    </>
  );
}

/** @param {{body: TestView}} props how the result is read */
export function ReadingFields({ body: { test, form, spans } }) {
  const setTarget = set("setup", "target");
  return (
    <>
      <Toggle
        label="Against a target"
        value={test.target !== null}
        onChange={(isOn) => setTarget(isOn ? form.bounds.target.min : null)}
      />
      {test.target !== null && (
        <Stepper bounds={form.bounds.target} value={test.target} onChange={setTarget} />
      )}
      <Toggle
        label="1 Stress for each unresolved die"
        value={test.causes_stress}
        onChange={set("setup", "causes_stress")}
      />
      <Toggle
        label="Escalates"
        hint="A new Challenge, unless every die is resolved"
        value={test.escalation !== null}
        onChange={(isOn) => set("setup", "escalation")(isOn ? {} : null)}
      />
      <TextField
        label="Each success gives"
        placeholder="Nothing of its own"
        value={test.each}
        onChange={set("setup", "each")}
      />
      {test.degrees.map(({ least, text }, at) => (
        <div key={at} class="proposal relics-modifier">
          <div class="line">
            <div class="grow">
              <Stepper
                bounds={form.bounds.least}
                label="From"
                value={least}
                onChange={set("setup", "degrees", at, "least")}
              />
            </div>
            <IconButton
              icon={X}
              label={`Remove degree ${spans[at]}`}
              onClick={() => remove("setup", "degrees", at)}
            />
          </div>
          <TextField
            label={`With ${spans[at]} successes`}
            value={text}
            onChange={set("setup", "degrees", at, "text")}
          />
        </div>
      ))}
      <Button icon={Plus} onClick={() => tool("add_degree")}>
        Add a degree
      </Button>
    </>
  );
}
