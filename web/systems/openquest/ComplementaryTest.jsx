import { ArrowUp, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { remove, tool } from "../../app/actions.js";
import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Row } from "../../ui/Row.jsx";
import { closingAfter, Sheet, useSheet } from "../../ui/Sheet.jsx";
import { RollDock } from "./RollDock.jsx";
import { SkillChips } from "./SkillChips.jsx";
import { canChange, useTestJob } from "./stage.js";
import { Detail, RollResult, TestLayout } from "./TestLayout.jsx";
import { CellInput } from "./ValueInput.jsx";

/** @import { ComplementaryView, SkillView } from "../../generated/openquest" */

/** @param {{test: SkillView, first: string, onClose: () => void}} props */
function AddSheet({ test, first, onClose }) {
  const [member, setMember] = useState(first);
  return (
    <Sheet title="Add a complement" onClose={onClose} isTall>
      <Chips
        label="Who brings it in?"
        choices={test.candidates.map(({ id, name }) => ({ value: id, label: name }))}
        value={member}
        onChange={setMember}
      />
      <SkillChips
        form={test.form}
        picked={[]}
        onPick={(skill) => closingAfter(onClose)(tool("add_complement", { member, skill }))}
      />
    </Sheet>
  );
}

/** @param {{body: ComplementaryView, run?: import("./stage.js").Run}} props */
export function ComplementaryTest({ body: { test, complements, next_to_join }, run }) {
  const job = useTestJob("odds", run);
  const adding = useSheet();
  const isOpen = canChange(test, run);
  return (
    <>
      <TestLayout test={test} run={run} job={job}>
        {isOpen && job.result?.better_order && (
          <Notice actions={<Button onClick={() => tool("best_order")}>Use the best order</Button>}>
            {job.result.better_order}
          </Notice>
        )}
        {(isOpen || complements.length > 0) && (
          <Card title="Complements, in order" isList>
            {complements.map(({ name, detail, warning, cell, result, is_next }, at) => (
              <Row
                key={at}
                title={`${at + 1}. ${name}`}
                detail={<Detail text={detail} warning={warning} />}
                isCurrent={is_next && Boolean(run)}
                end={<RollResult result={result} />}
              >
                {isOpen && (
                  <>
                    {cell && <CellInput cell={cell} />}
                    <IconButton
                      icon={ArrowUp}
                      label={`Roll complement ${at + 1} earlier`}
                      disabled={at === 0}
                      onClick={() => tool("roll_earlier", { position: at })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={`Remove complement ${at + 1}`}
                      onClick={() => remove("setup", "complements", at)}
                    />
                  </>
                )}
              </Row>
            ))}
            {isOpen && (
              <div class="buttons card-foot">
                <Button icon={Plus} onClick={adding.open}>
                  Add a complement
                </Button>
              </div>
            )}
          </Card>
        )}
      </TestLayout>
      {run ? <RollDock test={test} run={run} hasMore={complements.length > 0} /> : <SceneDock />}
      {adding.isOpen && <AddSheet test={test} first={next_to_join} onClose={adding.close} />}
    </>
  );
}
