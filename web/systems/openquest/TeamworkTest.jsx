import { ChevronRight, Lock, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { setFocus } from "../../app/session.js";
import { isGoing } from "../../features/run/isGoing.js";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card, Dock } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { BestPlanSheet } from "./BestPlanSheet.jsx";
import { Diagram } from "./Diagram.jsx";
import { RelevantSheet } from "./RelevantSheet.jsx";
import { RoleSheet } from "./RoleSheet.jsx";
import { RollDock } from "./RollDock.jsx";
import { canChange, useTestJob } from "./stage.js";
import { LeadSheet, Setting } from "./TestCard.jsx";
import { Detail, RollResult, TestLayout } from "./TestLayout.jsx";

/** @import { TeamworkView } from "../../generated/openquest" */
/** @import { Run } from "./stage.js" */

/** @param {{body: TeamworkView, run: Run, onOpen: (id: string) => void}} props */
function Team({ body: { test, seats, diagram }, run, onOpen }) {
  const isOpen = canChange(test, run);
  const isRolling = run !== undefined && isGoing(run);
  return (
    <Card title={test.is_locked ? `${test.skill}: who does what` : "Round the table"} isList>
      <Diagram nodes={diagram} />
      {seats.map(({ id, name, role, warning, result, is_prevented, ...seat }) => (
        <Row
          key={id}
          title={name}
          detail={<Detail text={is_prevented ? `${role} · prevented` : role} warning={warning} />}
          isMuted={seat.is_idle}
          isCurrent={id === test.turn?.part}
          end={isOpen ? <ChevronRight class="muted" size={20} /> : <RollResult result={result} />}
          onClick={
            isOpen ? () => onOpen(id) : seat.is_waiting ? () => setFocus({ part: id }) : undefined
          }
        >
          {isRolling && seat.can_prevent && (
            <Button
              kind="quiet"
              label={is_prevented ? `Restore ${name}'s assist` : `Prevent ${name}'s assist`}
              onClick={() => move("prevent", { member: id, is_prevented: !is_prevented })}
            >
              {is_prevented ? "Restore" : "Prevent"}
            </Button>
          )}
        </Row>
      ))}
    </Card>
  );
}

/** @param {{body: TeamworkView, run?: Run}} props */
export function TeamworkTest({ body, run }) {
  const { test, seats, relevant, undeclared } = body;
  const [planning, accepting] = [useSheet(), useSheet()];
  const [openId, setOpenId] = useState("");
  const isOpen = canChange(test, run);
  const open = isOpen && seats.find((seat) => seat.id === openId);
  const next = seats.find((seat) => seat.id === undeclared[0]);
  const close = () => setOpenId("");

  const skills = (
    <Setting
      label="Relevant skills"
      value={relevant.map((each) => each.skill).join(", ") || "None"}
      onClick={accepting.open}
    />
  );
  const bestPlan = (
    <Button icon={Sparkles} onClick={planning.open}>
      Best plan
    </Button>
  );
  return (
    <>
      <TestLayout test={test} run={run} job={useTestJob("odds", run)} settings={skills}>
        <Team body={body} run={run} onOpen={setOpenId} />
      </TestLayout>
      {!run && <SceneDock>{bestPlan}</SceneDock>}
      {run && isOpen && (
        <Dock>
          {next && (
            <Button kind="primary" onClick={() => setOpenId(next.id)}>
              Declare for {next.name}
            </Button>
          )}
          <div class="buttons">
            {bestPlan}
            <Button kind={next ? "plain" : "primary"} icon={Lock} onClick={() => move("lock")}>
              Lock roles
            </Button>
          </div>
        </Dock>
      )}
      {run && <RollDock test={test} run={run} hasMore />}
      {open && open.id === test.lead && <LeadSheet test={test} onClose={close} />}
      {open && open.id !== test.lead && (
        <RoleSheet
          seat={open}
          run={run}
          onDeclared={() => setOpenId(undeclared.find((id) => id !== open.id) ?? "")}
          onRelevant={accepting.open}
          onClose={close}
        />
      )}
      {planning.isOpen && isOpen && (
        <BestPlanSheet run={run} onClose={planning.close}>
          {skills}
        </BestPlanSheet>
      )}
      {accepting.isOpen && <RelevantSheet body={body} onClose={accepting.close} />}
    </>
  );
}
