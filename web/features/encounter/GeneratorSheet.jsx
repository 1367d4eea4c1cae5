import { Pin, PinOff, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chip, ChipGroup, Chips } from "../../ui/Chips.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { Select } from "../../ui/Select.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { CreatureFacts } from "../library/CreatureFacts.jsx";
import { familyChoices } from "../library/CreatureSearch.jsx";

/** @import { FoeView, GeneratorForm, Proposal, Proposals } from "../../generated/shared" */
/** @typedef {{line: FoeView, foe: unknown}} Kept */

/** @param {FoeView} line */
const keyOf = ({ name, facts }) => `${name}/${facts.kind}/${facts.level}`;

/**
 * @param {object} props
 * @param {Proposal} props.proposal
 * @param {(line: FoeView) => boolean} props.isKept
 * @param {(kept: Kept) => void} props.onToggle
 * @param {() => unknown} props.onUse
 */
function ProposalCard({ proposal, isKept, onToggle, onUse }) {
  return (
    <section class="proposal" aria-label="Proposal">
      <div class="rows">
        {proposal.lines.map((line, at) => (
          <Row
            key={keyOf(line)}
            title={`${line.count} × ${line.name}`}
            detail={<CreatureFacts facts={line.facts} />}
          >
            <IconButton
              icon={isKept(line) ? PinOff : Pin}
              label={`Keep ${line.name}`}
              isPressed={isKept(line)}
              onClick={() => onToggle({ line, foe: proposal.foes[at] })}
            />
          </Row>
        ))}
      </div>
      <div class="line">
        <span class="grow small muted">{proposal.detail}</span>
        <Button kind="primary" onClick={onUse}>
          Use this
        </Button>
      </div>
    </section>
  );
}

/**
 * Needs the game's `proposals` job and `use_foes` tool.
 * @param {object} props
 * @param {GeneratorForm} props.form
 * @param {string} props.intended
 * @param {Kept[]} props.current the foes already in the encounter, which may be kept
 * @param {() => void} props.onClose
 */
export function GeneratorSheet({ form, intended, current, onClose }) {
  const [ask, setAsk] = useState({ difficulty: intended, shape: form.shapes[0].value, family: "" });
  const [kept, setKept] = useState(/** @type {Kept[]} */ ([]));
  const [rolls, setRolls] = useState(0);
  const families = useJob("creatures", { most: 0 }).result?.families ?? [];
  const job = useJob("proposals", { ...ask, keep: kept.map((each) => each.foe) }, rolls);

  /** @param {FoeView} line */
  const isKept = (line) => kept.some((each) => keyOf(each.line) === keyOf(line));
  /** @param {Kept} one */
  const toggle = (one) =>
    setKept(
      isKept(one.line) ? kept.filter((k) => keyOf(k.line) !== keyOf(one.line)) : [...kept, one],
    );
  /** @param {Proposal} proposal */
  const use = ({ foes }) => {
    if (job.isBusy) return;
    // Left open, the sheet would be redrawn for the new foes and would generate again.
    onClose();
    return tool("use_foes", { foes, difficulty: ask.difficulty });
  };
  const keepable = [...kept, ...current.filter((each) => !isKept(each.line))];

  return (
    <Sheet
      title="Generate"
      onClose={onClose}
      isTall
      footer={
        <Button icon={RefreshCw} onClick={() => setRolls(rolls + 1)}>
          {kept.length ? "Reroll the rest" : "Reroll"}
        </Button>
      }
    >
      <Chips
        label="Difficulty"
        isLabelHidden
        layout="even"
        choices={form.difficulties}
        value={ask.difficulty}
        onChange={(difficulty) => setAsk({ ...ask, difficulty })}
      />
      <div class="pair">
        <Select
          label="Shape"
          choices={form.shapes}
          value={String(ask.shape)}
          onChange={(shape) => setAsk({ ...ask, shape })}
        />
        <Select
          label="Family"
          choices={familyChoices(families)}
          value={ask.family}
          onChange={(family) => setAsk({ ...ask, family })}
        />
      </div>
      {keepable.length > 0 && (
        <ChipGroup label="Keep" layout="scroll">
          {keepable.map((each) => (
            <Chip key={keyOf(each.line)} isOn={isKept(each.line)} onClick={() => toggle(each)}>
              {each.line.count} × {each.line.name}
            </Chip>
          ))}
        </ChipGroup>
      )}
      <Answer job={job}>
        {(/** @type {Proposals} */ { proposals, reason }) => (
          <>
            {reason && <Notice isWarning>{reason}</Notice>}
            {proposals.map((proposal, at) => (
              <ProposalCard
                key={at}
                proposal={proposal}
                isKept={isKept}
                onToggle={toggle}
                onUse={() => use(proposal)}
              />
            ))}
          </>
        )}
      </Answer>
    </Sheet>
  );
}
