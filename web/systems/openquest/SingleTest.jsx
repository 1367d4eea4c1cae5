import { SceneDock } from "../../features/scene/SceneDock.jsx";
import { RollDock } from "./RollDock.jsx";
import { useTestJob } from "./stage.js";
import { TestLayout } from "./TestLayout.jsx";

/** @param {{body: import("../../generated/openquest").SkillView, run?: import("./stage.js").Run}} props */
export function SingleTest({ body, run }) {
  return (
    <>
      <TestLayout test={body} run={run} job={useTestJob("odds", run)} />
      {run ? <RollDock test={body} run={run} /> : <SceneDock />}
    </>
  );
}
