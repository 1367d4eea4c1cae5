import { Target } from "lucide-preact";
import { Button } from "../../ui/Button.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { PlanOdds } from "../plans/PlanOdds.jsx";
import { TuningSheet } from "../plans/TuningSheet.jsx";
import { SceneDock } from "../scene/SceneDock.jsx";
import { Approaches, LimitFields, Shortfall } from "./TurnTestFields.jsx";

/** @import { TurnTestParts } from "./types.js" */

/** @param {{body: import("../../generated/shared").TurnTestView, parts: TurnTestParts}} props */
export function TurnTestEditor({ body, parts }) {
  const tuning = useSheet();
  return (
    <>
      <Columns
        first={
          <>
            <Card>
              <PlanOdds job="everyone_tests" />
              <PlanOdds job="best_plan" />
            </Card>
            <LimitFields body={body}>
              <Shortfall body={body} />
            </LimitFields>
          </>
        }
        second={
          <>
            <Approaches body={body} parts={parts} />
            <parts.FinePrint body={body} />
          </>
        }
      />
      <SceneDock>
        <Button icon={Target} onClick={tuning.open}>
          Aim for a chance
        </Button>
      </SceneDock>
      {tuning.isOpen && <TuningSheet bounds={body.bounds.wanted} onClose={tuning.close} />}
    </>
  );
}
