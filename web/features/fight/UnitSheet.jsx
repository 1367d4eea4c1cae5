import { Delete } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { closingAfter, Sheet } from "../../ui/Sheet.jsx";
import { StaminaBar } from "./TurnGroups.jsx";

/** @import { ComponentChildren } from "preact" */

const KEYS = [..."1234567890"];

/**
 * A keypad for one unit's Stamina.
 * @param {object} props
 * @param {import("../../generated/shared").UnitView} props.unit
 * @param {{move: string, label: string}[]} props.gains the moves that give Stamina
 * @param {object} [props.damage] more arguments for the move `damage`
 * @param {ComponentChildren} [props.options] the controls that set those
 * @param {() => void} props.onClose
 * @param {ComponentChildren} props.children conditions, and anything else about the unit
 */
export function UnitSheet({ unit, gains, damage, options, onClose, children }) {
  const [amount, setAmount] = useState("");
  /** @type {(name: string, args?: object) => unknown} */
  const make = (name, args) => closingAfter(onClose)(move(name, { unit: unit.id, ...args }));
  return (
    <Sheet
      title={unit.name}
      onClose={onClose}
      footer={
        <div class="stamina-pad">
          <output aria-label="Amount">{amount || "0"}</output>
          <Button label="Erase" icon={Delete} onClick={() => setAmount(amount.slice(0, -1))}>
            {null}
          </Button>
          {KEYS.map((key) => (
            <button
              key={key}
              type="button"
              class="button"
              onClick={() => setAmount((typed) => `${typed}${key}`.replace(/^0+/, ""))}
            >
              {key}
            </button>
          ))}
          <div class="buttons">
            {gains.map((gain) => (
              <Button
                key={gain.move}
                disabled={!amount}
                onClick={() => make(gain.move, { amount })}
              >
                {gain.label}
              </Button>
            ))}
            <Button
              kind="primary"
              disabled={!amount}
              onClick={() => make("damage", { amount, ...damage })}
            >
              Damage
            </Button>
          </div>
        </div>
      }
    >
      <StaminaBar unit={unit} />
      {options}
      {children}
      <div class="buttons">
        {unit.standing > 0 && (
          <Button kind="danger" onClick={() => make("defeat")}>
            {unit.is_squad ? "Defeat one" : "Defeat"}
          </Button>
        )}
        {unit.fallen > 0 && (
          <Button onClick={() => make("restore")}>
            {unit.is_squad ? "Bring one back" : "Bring back"}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
