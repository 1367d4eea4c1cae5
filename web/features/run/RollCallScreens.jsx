// The two screens of a test that each hero rolls once, or that one hero rolls alone.

import { Pencil } from "lucide-preact";
import { IconButton } from "../../ui/Button.jsx";
import { Figures } from "../../ui/Figures.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { ExactOdds } from "../../ui/Odds.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { SceneDock } from "../scene/SceneDock.jsx";
import { isGoing } from "./isGoing.js";
import { Takers } from "./RollCall.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Chance, RollCallView, RunView } from "../../generated/shared" */

/**
 * @typedef {object} Props
 * @property {RollCallView & import("./RollCall.jsx").Body} body
 * @property {{odds: Chance[], alone: Record<string, string>} | null} chances once they are known
 * @property {ComponentChildren} picture of the odds
 * @property {ComponentChildren} fields that set the test up
 */

/** @param {Pick<Props, "body" | "picture"> & {action?: ComponentChildren}} props */
function OddsCard({ body: { title, figures, is_single, takers, hero }, picture, action }) {
  const name = is_single && takers.find((taker) => taker.id === hero)?.name;
  return (
    <Card title={name ? `${title}: ${name}` : title} action={action}>
      {hero && picture}
      <Figures figures={figures} />
    </Card>
  );
}

/** @param {Props} props */
export function RollCallEditor({ body, chances, picture, fields }) {
  return (
    <>
      <Columns
        first={
          <>
            <OddsCard body={body} picture={picture} />
            <Card>{fields}</Card>
          </>
        }
        second={
          <>
            <Takers body={body} alone={chances?.alone} />
            {chances && <ExactOdds odds={chances.odds} />}
          </>
        }
      />
      <SceneDock />
    </>
  );
}

/**
 * @typedef {object} RunProps
 * @property {RunView} run
 * @property {string} noun the game's word for a test
 * @property {string[]} adjustable the parts of one hero's roll that the `adjust` move can change
 * @property {ComponentChildren} [above] the game's own cards
 * @property {ComponentChildren} [below]
 * @property {ComponentChildren} dock
 */

/** @param {Props & RunProps} props */
export function RollCallPlayer(props) {
  const { body, run, chances, picture, fields, noun, adjustable, above, below, dock } = props;
  const changing = useSheet();
  const label = `Change the ${noun}`;
  const canChange = isGoing(run) && body.prompt !== null;
  const change = canChange && <IconButton icon={Pencil} label={label} onClick={changing.open} />;
  return (
    <>
      <Columns
        first={
          <>
            {!run.is_finished && above}
            <OddsCard body={body} picture={picture} action={change} />
          </>
        }
        second={
          <>
            <Takers
              body={body}
              alone={chances?.alone}
              adjustable={canChange ? adjustable : undefined}
            />
            {!run.is_finished && below}
          </>
        }
      />
      {isGoing(run) && dock}
      {changing.isOpen && (
        <Sheet title={label} onClose={changing.close} isTall>
          {fields}
        </Sheet>
      )}
    </>
  );
}
