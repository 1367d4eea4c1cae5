import { tool } from "../../app/actions.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { SkillChips } from "./SkillChips.jsx";

/** @param {{body: import("../../generated/openquest").TeamworkView, onClose: () => void}} props */
export function RelevantSheet({ body: { test, relevant }, onClose }) {
  const picked = relevant.map((each) => each.skill);
  return (
    <Sheet title="Relevant skills" onClose={onClose} isTall>
      <p class="small muted">What you will accept from a collaborator.</p>
      <SkillChips
        form={test.form}
        picked={picked}
        onPick={(skill) => tool(picked.includes(skill) ? "reject" : "accept", { skill })}
      />
      {relevant.length > 0 && <h3>The collaborator's own modifier</h3>}
      {relevant.map(({ skill, modifier }) => (
        <Stepper
          key={skill}
          bounds={test.form.modifier}
          label={`${skill} modifier`}
          value={modifier}
          step={test.form.step}
          onChange={(value) => tool("accept", { skill, modifier: value })}
        />
      ))}
    </Sheet>
  );
}
