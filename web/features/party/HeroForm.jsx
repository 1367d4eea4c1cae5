import { set } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { SkillPicker } from "./SkillPicker.jsx";

// The sheet of a hero with a level, characteristics and skills.

/**
 * @typedef {{id: string, ally: boolean, level: number, scores: object | null, skills: string[]}} Hero
 * @typedef {{skills: string[], bounds: Record<string, import("../../generated/shared").Bounds>}} PartyForm
 */

/** @param {Hero} hero */
export const heroLine = ({ level, scores, skills, ally }) =>
  [`Level ${level}`, scores ? skills.join(", ") : !ally && "no scores"].filter(Boolean).join(" · ");

/** @param {{sheet: Hero, form: PartyForm}} props */
export function HeroForm({ sheet: { id, level, scores, skills, ally }, form }) {
  return (
    <>
      <Stepper bounds={form.bounds.level} value={level} onChange={set("members", id, "level")} />
      {!scores && !ally && (
        <>
          <Button onClick={() => set("members", id, "scores")({})}>
            Add characteristics and skills
          </Button>
          <p class="small muted">Until then this hero makes each scene's typical Test.</p>
        </>
      )}
      {scores && (
        <>
          <h3>Characteristics</h3>
          {Object.entries(scores).map(([name, value]) => (
            <Stepper
              key={name}
              bounds={form.bounds[name]}
              value={value}
              onChange={set("members", id, "scores", name)}
            />
          ))}
          <SkillPicker
            known={form.skills}
            skills={skills}
            onChange={set("members", id, "skills")}
          />
          <Button kind="quiet" onClick={() => set("members", id, "scores")(null)}>
            Go back to typical Tests
          </Button>
        </>
      )}
    </>
  );
}
