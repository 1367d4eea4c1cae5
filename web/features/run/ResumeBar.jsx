import { Play } from "lucide-preact";
import { href } from "../../app/router.js";
import { shell, view } from "../../app/session.js";

export function ResumeBar() {
  const runs = shell().open_runs.filter((run) => run.id !== view.value?.route.id);
  if (runs.length === 0) return null;
  return (
    <nav class="resume-bar" aria-label="Open runs">
      {runs.map(({ id, name, status }) => (
        <a key={id} href={href("run", id)}>
          <Play size={14} />
          <strong>{name}</strong> <span>{status}</span>
        </a>
      ))}
    </nav>
  );
}
