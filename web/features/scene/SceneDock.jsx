import { Play } from "lucide-preact";
import { act } from "../../app/actions.js";
import { navigate } from "../../app/router.js";
import { shell, view } from "../../app/session.js";
import { Button } from "../../ui/Button.jsx";
import { Dock } from "../../ui/Layout.jsx";

/** @param {{isEmpty?: boolean, children?: import("preact").ComponentChildren}} props */
export function SceneDock({ isEmpty, children }) {
  const open = shell().open_runs.find((run) => run.scene === view.value?.route.id);
  return (
    <Dock>
      <div class="buttons">
        {children}
        {!isEmpty && (
          <Button
            kind="primary"
            icon={Play}
            onClick={() => (open ? navigate({ screen: "run", id: open.id }) : act("start_run"))}
          >
            {open ? "Resume" : "Run"}
          </Button>
        )}
      </div>
    </Dock>
  );
}
