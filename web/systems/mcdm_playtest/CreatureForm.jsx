import { set } from "../../app/actions.js";
import { Chips } from "../../ui/Chips.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";

/**
 * @param {object} props
 * @param {import("../../generated/mcdm_playtest").Foe} props.creature
 * @param {import("../../generated/mcdm_playtest").CreatureForm} props.form
 * @param {import("../../app/actions.js").Path} props.path
 */
export function CreatureForm({ creature, form, path }) {
  const level = String(creature.level);
  return (
    <>
      <Chips
        label="Rank"
        layout="even"
        choices={form.ranks}
        value={creature.rank}
        onChange={set(...path, "rank")}
      />
      <Chips
        label="Level"
        layout="even"
        choices={form.levels}
        value={level}
        onChange={set(...path, "level")}
      />
      <TextField
        key={level}
        label="Any other level"
        isWhole
        value={level}
        onChange={set(...path, "level")}
      />
      <Stepper
        bounds={form.stamina}
        label="Stamina, if you track it"
        value={creature.stamina}
        onChange={set(...path, "stamina")}
      />
    </>
  );
}
