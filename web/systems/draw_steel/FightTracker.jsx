import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Conditions } from "../../features/fight/Conditions.jsx";
import { Tracker } from "../../features/fight/Tracker.jsx";
import { UnitSheet } from "../../features/fight/UnitSheet.jsx";
import { CreatureFacts } from "../../features/library/CreatureFacts.jsx";
import { isGoing } from "../../features/run/isGoing.js";
import { Button } from "../../ui/Button.jsx";
import { Chip, ChipGroup, Chips } from "../../ui/Chips.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Select } from "../../ui/Select.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { byFormula } from "./EncounterEditor.jsx";
import { Block, StatBlock } from "./StatBlock.jsx";

/** @import { FightView, UnitBlock } from "../../generated/draw_steel" */
/** @import { Bounds, RunView, UnitView } from "../../generated/shared" */
/** @typedef {{body: FightView, unit: UnitView, onClose: () => void}} UnitProps */

const GAINS = [
  { move: "heal", label: "Heal" },
  { move: "shield", label: "Temporary" },
];

/** @param {UnitProps} props */
function StaminaSheet({ body, unit, onClose }) {
  const { modifiers: offered, with_captain } = body.options[unit.foe];
  const [area, setArea] = useState(0);
  const [modifiers, setModifiers] = useState(offered.filter((m) => m.is_usual).map((m) => m.value));
  const caught = Array.from({ length: unit.standing }, (_, at) => ({
    value: at + 1,
    label: `×${at + 1}`,
  }));
  /** @param {string} value */
  const toggle = (value) =>
    setModifiers(
      modifiers.includes(value) ? modifiers.filter((m) => m !== value) : [...modifiers, value],
    );
  return (
    <UnitSheet
      unit={unit}
      gains={unit.is_squad ? [] : GAINS}
      damage={{ area, modifiers }}
      onClose={onClose}
      options={
        <>
          {unit.is_squad && (
            <Chips
              label="Minions caught in an area"
              layout="scroll"
              choices={[{ value: 0, label: "No area" }, ...caught]}
              value={area}
              onChange={setArea}
            />
          )}
          {offered.length > 0 && (
            <ChipGroup label="Applies to this damage">
              {offered.map(({ value, label }) => (
                <Chip key={label} isOn={modifiers.includes(value)} onClick={() => toggle(value)}>
                  {label}
                </Chip>
              ))}
            </ChipGroup>
          )}
        </>
      }
    >
      {unit.is_squad && body.captains.length > 0 && (
        <Select
          label={with_captain ? `Captain: ${with_captain}` : "Captain"}
          choices={[{ value: "", label: "No captain" }, ...body.captains]}
          value={unit.captain}
          onChange={(captain) => move("set_captain", { unit: unit.id, captain })}
        />
      )}
      <Conditions on={unit} offered={body.conditions} durations={body.durations} />
    </UnitSheet>
  );
}

/** @param {{body: FightView}} props */
function Malice({ body }) {
  return (
    <div class="line malice">
      <Figures figures={[body.malice_figure]} />
      <Stepper
        bounds={body.malice_bounds}
        isLabelHidden
        value={body.malice}
        onChange={(malice) => move("set_malice", { malice })}
      />
    </div>
  );
}

/**
 * The button that spends Malice or a villain action.
 * @param {object} props
 * @param {{unit: string, feature: number, part: number | null}} props.what
 * @param {number} props.least
 * @param {Bounds} [props.range] where more can be spent
 * @param {string} [props.obstacle]
 */
function Pay({ what, least, range, obstacle }) {
  const [chosen, setChosen] = useState(/** @type {number | string} */ (least));
  const malice = range ? chosen : least;
  const verb = what.part === null ? "Use for" : "Spend";
  const pay = () => move("use", { ...what, malice, overrule: Boolean(obstacle) });
  return (
    <div class="line">
      <Button
        kind={obstacle ? "plain" : "primary"}
        onClick={() => closingAfter(() => setChosen(least))(pay())}
      >
        {obstacle ? "Use anyway" : least ? `${verb} ${malice} Malice` : "Use"}
      </Button>
      <span class="grow small muted">{obstacle}</span>
      {range && !obstacle && (
        <Stepper bounds={range} step={least} isLabelHidden value={chosen} onChange={setChosen} />
      )}
    </div>
  );
}

/** @param {UnitProps & {isLive: boolean}} props */
function BlockSheet({ body, unit: { id: unit, name, foe }, isLive, onClose }) {
  const line = body.foes.find(({ id }) => id === foe);
  return (
    <Sheet title={name} onClose={onClose} isTall footer={isLive && <Malice body={body} />}>
      {line && (
        <p class="muted prose">
          <CreatureFacts facts={line.facts} />
          {line.note && `\n${line.note}`}
        </p>
      )}
      <Answer job={useJob("unit_block", { unit })}>
        {(/** @type {UnitBlock} */ { block, obstacles, ranges, roll }) =>
          isLive ? (
            <Block
              block={block}
              roll={roll}
              onRoll={({ feature, part, edge }) =>
                move("roll_ability", { unit, feature, part, edge })
              }
              pay={(feature, part, least) => {
                const key = part === null ? feature : `${feature}/${part}`;
                const what = { unit, feature, part };
                return (
                  <Pay what={what} least={least} range={ranges[key]} obstacle={obstacles[key]} />
                );
              }}
            />
          ) : (
            <StatBlock form={{ block }} />
          )
        }
      </Answer>
    </Sheet>
  );
}

/** @param {{body: FightView}} props */
function Opening({ body }) {
  return (
    <>
      <div class="line">
        <p class="grow small">
          {body.toss || "Who starts? Unless one side is surprised, a d10 says who chooses."}
        </p>
        <Button icon={Dices} onClick={() => move("roll_for_start")}>
          Roll d10
        </Button>
      </div>
      <div class="buttons">
        {body.sides.map(({ value, label }) => (
          <Button key={value} kind="primary" onClick={() => move("begin", { first: value })}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}

/** @param {{body: FightView, run: RunView}} props */
export function FightTracker({ body, run }) {
  const isLive = isGoing(run) && body.has_begun;
  return (
    <Tracker
      body={body}
      run={run}
      quickAdd={byFormula(body.quick_add)}
      opening={!body.has_begun && <Opening body={body} />}
      counter={<Malice body={body} />}
      unitSheet={(unit, onClose) => <StaminaSheet body={body} unit={unit} onClose={onClose} />}
      statBlock={(unit, onClose) => (
        <BlockSheet body={body} unit={unit} isLive={isLive} onClose={onClose} />
      )}
    >
      {(body.objective || body.terrain.length > 0) && (
        <Card>
          {body.objective && (
            <p>
              <b>Objective:</b> {body.objective}
            </p>
          )}
          {body.terrain.length > 0 && (
            <p>
              <b>Terrain:</b> {body.terrain.join(", ")}
            </p>
          )}
        </Card>
      )}
    </Tracker>
  );
}
