import { ChevronRight } from "lucide-preact";
import { set } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup } from "../../ui/Chips.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { SkillChips } from "./SkillChips.jsx";
import { CellInput } from "./ValueInput.jsx";

/** @import { SkillView } from "../../generated/openquest" */

/** @param {{label: string, value: string, onClick: () => void}} props */
export function Setting({ label, value, onClick }) {
  return (
    <button type="button" class="test-setting" onClick={onClick}>
      <span class="grow">
        <span class="figure-label">{label}</span> <b>{value}</b>
      </span>
      <ChevronRight class="muted" size={16} />
    </button>
  );
}

/** @param {{test: SkillView, onClose: () => void}} props */
export function LeadSheet({ test, onClose }) {
  const lead = set("setup", "lead");
  return (
    <Sheet title="Who leads?" onClose={onClose}>
      <p class="small muted">Tap a name to choose. A skill typed here counts for this test.</p>
      <div class="rows">
        {test.candidates.map(({ id, name, detail, cell }) => (
          <Row
            key={id}
            title={name}
            detail={id === test.lead ? `Leads · ${detail}` : detail}
            isCurrent={id === test.lead}
            onClick={async () => (await lead(id)) ?? onClose()}
          >
            <CellInput cell={cell} />
          </Row>
        ))}
      </div>
      {test.is_lead_chosen && (
        <Button onClick={() => lead("")}>Whoever has the highest skill</Button>
      )}
      {test.has_empty_sheets && (
        <Stepper
          bounds={test.form.typical}
          label="Typical skill, for an empty sheet"
          value={test.typical ?? ""}
          step={test.form.increment}
          onChange={set("setup", "typical")}
        />
      )}
    </Sheet>
  );
}

/** @param {{test: SkillView, children?: import("preact").ComponentChildren}} props more settings */
export function TestCard({ test, children }) {
  const [skills, leads] = [useSheet(), useSheet()];
  const difficulty = set("setup", "difficulty");
  return (
    <Card>
      <div class="test-settings">
        <Setting label="Skill" value={test.skill} onClick={skills.open} />
        <Setting label={`Lead, ${test.lead_skill}`} value={test.lead_name} onClick={leads.open} />
        {children}
      </div>
      <ChipGroup label="Difficulty" isLabelHidden layout="difficulties">
        {test.form.difficulties.map(({ value, label, modifier }) => (
          <Chip key={value} isOn={value === test.difficulty} onClick={() => difficulty(value)}>
            <small>{label}</small> {modifier}
          </Chip>
        ))}
      </ChipGroup>
      {skills.isOpen && (
        <Sheet title="What is tested?" onClose={skills.close} isTall>
          <SkillChips
            form={test.form}
            picked={[test.skill]}
            onPick={(skill) => skills.closeAfter(set("setup", "skill")(skill))}
          />
          <Stepper
            bounds={test.form.modifier}
            label="Any other difficulty"
            value={test.modifier}
            step={test.form.step}
            onChange={difficulty}
          />
        </Sheet>
      )}
      {leads.isOpen && <LeadSheet test={test} onClose={leads.close} />}
    </Card>
  );
}
