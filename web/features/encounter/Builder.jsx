import { Plus, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { set, tool } from "../../app/actions.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { SceneDock } from "../scene/SceneDock.jsx";
import { AddFoeSheet } from "./AddFoeSheet.jsx";
import { BudgetCard } from "./BudgetBar.jsx";
import { FoeRows } from "./FoeRows.jsx";
import { GeneratorSheet } from "./GeneratorSheet.jsx";
import { WhatIf } from "./WhatIf.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import * as Views from "../../generated/shared" */

/**
 * @typedef {object} Body
 * @property {{foes: unknown[], intended: string}} encounter
 * @property {Views.BudgetView} budget
 * @property {Views.FoeView[]} foes
 * @property {Views.WhatIf[]} what_if
 * @property {Views.GeneratorForm} generator
 * @property {Record<string, Views.Bounds>} bounds
 */

/**
 * An encounter is drawn ahead of the tap, so that a large library does not slow it.
 * @param {{shapes: Views.Choice[], difficulty: string}} props
 */
function NoFoes({ shapes, difficulty }) {
  const [shape] = useState(() => shapes[Math.floor(Math.random() * shapes.length)].value);
  const { result, isBusy } = useJob("proposals", { difficulty, shape });
  const foes = !isBusy && /** @type {Views.Proposals | null} */ (result)?.proposals[0]?.foes;
  const surprise = () => (foes ? tool("use_foes", { foes, difficulty }) : tool("surprise"));
  return (
    <Card>
      <Empty title="No foes yet" text="Add your own, or let the app choose.">
        <Button kind="primary" icon={Sparkles} onClick={surprise}>
          Surprise me
        </Button>
      </Empty>
    </Card>
  );
}

/**
 * The encounter builder of any game with a budget.
 * @param {object} props
 * @param {Body} props.body
 * @param {import("./AddFoeSheet.jsx").QuickAdd} props.quickAdd
 * @param {(at: number, onClose: () => void) => ComponentChildren} props.foeSheet
 * @param {ComponentChildren} props.options the game's own, after the intended difficulty
 * @param {ComponentChildren} [props.children] more cards, after the foes
 */
export function Builder({ body, quickAdd, foeSheet, options, children }) {
  const [adding, generating] = [useSheet(), useSheet()];
  const [openId, setOpenId] = useState("");
  const { encounter, foes } = body;
  const open = foes.findIndex((foe) => foe.id === openId);
  return (
    <>
      <Columns
        first={
          <>
            <BudgetCard budget={body.budget} />
            {foes.length > 0 ? (
              <Card title="Foes" isList>
                <FoeRows foes={foes} bounds={body.bounds.count} onOpen={setOpenId} />
              </Card>
            ) : (
              <NoFoes shapes={body.generator.shapes} difficulty={encounter.intended} />
            )}
          </>
        }
        second={
          <>
            {children}
            {foes.length > 0 && <WhatIf cases={body.what_if} />}
            <Card>
              <Chips
                label="Aiming for"
                layout="even"
                choices={body.generator.difficulties}
                value={encounter.intended}
                onChange={set("setup", "intended")}
              />
              {options}
            </Card>
          </>
        }
      />
      <SceneDock isEmpty={foes.length === 0}>
        <Button icon={Plus} onClick={adding.open}>
          Add
        </Button>
        <Button icon={Sparkles} onClick={generating.open}>
          Generate
        </Button>
      </SceneDock>
      {open >= 0 && foeSheet(open, () => setOpenId(""))}
      {adding.isOpen && <AddFoeSheet body={body} quickAdd={quickAdd} onClose={adding.close} />}
      {generating.isOpen && (
        <GeneratorSheet
          form={body.generator}
          intended={encounter.intended}
          current={foes.map((line, at) => ({ line, foe: encounter.foes[at] }))}
          onClose={generating.close}
        />
      )}
    </>
  );
}
