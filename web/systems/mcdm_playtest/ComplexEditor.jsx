import { Target } from "lucide-preact";
import { PlanOdds } from "../../features/plans/PlanOdds.jsx";
import { TuningSheet } from "../../features/plans/TuningSheet.jsx";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card, Columns } from "../../ui/Layout.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { Approaches, FinePrint, LimitFields, Shortfall } from "./ComplexFields.jsx";

/** @param {{body: import("../../generated/mcdm_playtest").ComplexTestView}} props */
export function ComplexEditor({ body }) {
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
            <Approaches body={body} />
            <FinePrint body={body} />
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
