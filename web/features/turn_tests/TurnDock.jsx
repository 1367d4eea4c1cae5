import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Dock } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { RollPad } from "../run/RollPad.jsx";

/** @import { TurnSeat, TurnView } from "../../generated/shared" */
/** @import { ComponentChildren } from "preact" */
/** @typedef {(name: string, args: Record<string, unknown>) => Promise<unknown>} Take */

/**
 * Changes one field of the turn that is being entered.
 * @param {{hero: string, draft: object}} turn
 * @returns {import("./types.js").Setter}
 */
export const drafting =
  ({ hero, draft }) =>
  (field) =>
  (value) =>
    setFocus({ hero, draft: { ...draft, [field]: value } });

/**
 * @param {object} props
 * @param {TurnView} props.turn
 * @param {string} props.chance
 * @param {string} props.noun the game's word for a test
 * @param {ComponentChildren} props.details the fields that shape the roll
 * @param {(take: Take) => ComponentChildren} props.children other things to do with the turn
 */
export function TurnDock({ turn, chance, noun, details, children }) {
  const { hero, draft, prompt, objection } = turn;
  const sheet = useSheet();
  const [overruled, setOverruled] = useState("");
  const overrule = overruled === objection && objection !== "";
  /** @type {Take} */
  const take = (name, args) =>
    move(name, { hero, overrule, ...args }).finally(() => setOverruled(""));

  return (
    <Dock>
      <div class="line dock-title">
        <p class="grow">
          <strong>{prompt.title}</strong> <span class="small muted">{prompt.formula}</span>
        </p>
        <b>{chance}</b>
        <IconButton
          icon={SlidersHorizontal}
          label={`Details of this ${noun}`}
          onClick={sheet.open}
        />
      </div>
      {objection && !overrule ? (
        <Notice
          isWarning
          actions={
            <>
              <Button onClick={() => setOverruled(objection)}>Allow it anyway</Button>
              <Button onClick={() => setFocus({})}>Never mind</Button>
            </>
          }
        >
          {objection}
        </Notice>
      ) : (
        <RollPad prompt={prompt} onRoll={(called) => take("test", { draft, called })}>
          {children(take)}
        </RollPad>
      )}
      {sheet.isOpen && (
        <Sheet
          title={draft.target ? prompt.title : `${prompt.title}'s ${noun}`}
          onClose={sheet.close}
          isTall
          footer={<strong>{prompt.formula}</strong>}
        >
          {details}
        </Sheet>
      )}
    </Dock>
  );
}

/**
 * @param {object} props
 * @param {TurnView} props.turn
 * @param {TurnSeat[]} props.seats
 * @param {(hasActed: boolean) => string} props.hint what the assist would do for a hero
 * @param {(target: string) => unknown} props.onPick
 */
export function AssistButton({ turn: { hero, prompt }, seats, hint, onPick }) {
  const sheet = useSheet();
  return (
    <>
      <Button disabled={seats.length < 2} onClick={sheet.open}>
        Assist
      </Button>
      {sheet.isOpen && (
        <Sheet title={`${prompt.title} assists…`} onClose={sheet.close}>
          <div class="rows">
            {seats.map(
              ({ id, name, has_acted }) =>
                id !== hero && (
                  <Row
                    key={id}
                    title={name}
                    detail={hint(has_acted)}
                    onClick={() => sheet.closeAfter(onPick(id))}
                  />
                ),
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
