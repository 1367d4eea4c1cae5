import { set } from "../../app/actions.js";
import { SkillPicker } from "../../features/party/SkillPicker.jsx";
import { TypicalFields, typicalLine } from "../../features/party/TypicalFields.jsx";
import { TurnTestEditor } from "../../features/turn_tests/TurnTestEditor.jsx";
import { Epilogues, Options } from "../../features/turn_tests/TurnTestFields.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Fold } from "../../ui/Layout.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { DifficultyField } from "./RollFields.jsx";

/** @import { MontageForm } from "../../generated/draw_steel" */
/** @import { TurnTestView } from "../../generated/shared" */
/** @import { Setter, TurnTestParts } from "../../features/turn_tests/types.js" */

const SWITCHES = /** @type {const} */ ([
  ["allows_repeats", "Allow repeats", "A hero may use a skill again"],
  ["shows_obstacles", "Show obstacles to players", "Their names alone, and no hidden twist"],
]);

/** @param {{form: MontageForm, approach: TurnTestView["test"], setter: Setter}} props */
function ObstacleFields({ form, approach: obstacle, setter }) {
  /** @type {Array<string | number>} */
  const chosen = obstacle.characteristics;
  /** @param {string | number} value */
  const toggled = (value) =>
    chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
  return (
    <>
      <DifficultyField form={form} value={obstacle.difficulty} onChange={setter("difficulty")} />
      <ChipGroup label="Characteristics" layout="thirds">
        {form.characteristics.map(({ value, label }) => (
          <Chip
            key={value}
            isOn={chosen.includes(value)}
            onClick={() => setter("characteristics")(toggled(value))}
          >
            {label}
          </Chip>
        ))}
      </ChipGroup>
      <Fold title="Skills" note={obstacle.skills.join(", ") || "None"}>
        <SkillPicker
          known={[...new Set([...form.skills, ...obstacle.skills])]}
          skills={obstacle.skills}
          onChange={setter("skills")}
        />
      </Fold>
      <TextField label="Notes" isLong value={obstacle.notes} onChange={setter("notes")} />
      <Toggle
        label="A twist"
        hint="Out of play, and of the odds, until you reveal it"
        value={obstacle.is_twist}
        onChange={setter("is_twist")}
      />
    </>
  );
}

/** @param {{body: TurnTestView}} props */
function FinePrint({ body }) {
  /** @type {MontageForm} */
  const form = body.form;
  const { typical } = body.test;
  return (
    <>
      <Fold title="Typical test" note={`${typicalLine(typical)}, ${typical.difficulty}`}>
        <p class="small muted">For heroes with no scores, and turns with no obstacle left.</p>
        <TypicalFields bounds={form.bounds.score} typical={typical} />
        <DifficultyField
          form={form}
          value={typical.difficulty}
          onChange={set("setup", "typical", "difficulty")}
        />
      </Fold>
      <Options body={body} switches={SWITCHES} />
      <Epilogues body={body}>
        {Object.entries(form.victories).map(([field, value]) => (
          <Stepper
            key={field}
            bounds={body.bounds[field]}
            value={value}
            onChange={set("setup", field)}
          />
        ))}
      </Epilogues>
    </>
  );
}

/** @type {TurnTestParts} */
export const PARTS = {
  list: {
    field: "obstacles",
    title: "Obstacles",
    one: "Obstacle",
    name: "Name",
    add: "Add an obstacle or a twist",
    unscored: "A hero with no scores brings the typical characteristic and skill to each.",
  },
  used: "Skills used",
  ApproachFields: ObstacleFields,
  FinePrint,
};

/** @param {{body: TurnTestView}} props */
export const MontageEditor = ({ body }) => <TurnTestEditor body={body} parts={PARTS} />;
