import {
  CircleStop,
  Eye,
  MonitorUp,
  Pencil,
  Redo2,
  ScrollText,
  Trash2,
  Undo2,
  Users,
} from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { act, set } from "../../app/actions.js";
import { Screen } from "../../app/Screen.jsx";
import { shell, view } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { useAnnouncement } from "../../ui/announcements.js";
import { IconButton } from "../../ui/Button.jsx";
import { Menu } from "../../ui/Menu.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { facePlayers, openPlayersWindow, useStage } from "../players/stage.js";
import { useWakeLock } from "../players/useWakeLock.js";
import { AttendanceSheet } from "./AttendanceSheet.jsx";
import { Ending } from "./Ending.jsx";
import { LogSheet } from "./LogSheet.jsx";

/** @param {{body: import("../../generated/shared").RunView}} props */
export function RunScreen({ body: run }) {
  const { Player } = gameUi(shell().game).scenes[run.type];
  const [log, attendance, naming] = [useSheet(), useSheet(), useSheet()];
  const record = view.value?.route.id;
  const latest = useRef(/** @type {HTMLDivElement | null} */ (null));
  // The last turn is taken from the dock, however far the screen has been scrolled.
  useEffect(() => {
    if (run.outcome) latest.current?.scrollIntoView({ block: "nearest" });
  }, [run.outcome]);
  const isOpen = !run.is_finished;
  const news = run.latest || "Nothing has happened yet.";
  useAnnouncement(run.outcome ? `${news} ${run.outcome}.` : news);
  useStage(run);
  useWakeLock(isOpen);
  /** @param {string} action */
  const step = (action) => () => act(action, {}, { focus: {} });
  return (
    <Screen
      title={run.name}
      back="home"
      actions={
        <>
          <IconButton icon={Undo2} label="Undo" disabled={!run.can_undo} onClick={step("undo")} />
          {run.can_redo && <IconButton icon={Redo2} label="Redo" onClick={step("redo")} />}
          <Menu
            title={run.label}
            items={[
              { label: "Show the players", icon: Eye, run: facePlayers },
              { label: "Open a players' window", icon: MonitorUp, run: openPlayersWindow },
              { label: "Log", icon: ScrollText, run: log.open },
              isOpen && { label: "Who is here", icon: Users, run: attendance.open },
              { label: "Rename", icon: Pencil, run: naming.open },
              isOpen &&
                !run.outcome && { label: "Stop early", icon: CircleStop, run: step("finish") },
              { label: "Delete", icon: Trash2, run: () => act("delete", { record }) },
            ]}
          />
        </>
      }
    >
      <div ref={latest} class="latest">
        <button type="button" onClick={log.open}>
          <ScrollText size={16} />
          <span class="unseen">Log: </span>
          <span class="grow">{news}</span>
        </button>
      </div>
      {(run.outcome || run.is_finished) && <Ending key={run.cursor} run={run} />}
      <Player body={run.body} run={run} />
      {run.notes && <p class="scene-notes">{run.notes}</p>}
      {log.isOpen && <LogSheet onClose={log.close} />}
      {attendance.isOpen && <AttendanceSheet roster={run.roster} onClose={attendance.close} />}
      {naming.isOpen && (
        <Sheet title="Rename" onClose={naming.close}>
          <TextField label="Name" value={run.name} onChange={set("name")} />
        </Sheet>
      )}
    </Screen>
  );
}
