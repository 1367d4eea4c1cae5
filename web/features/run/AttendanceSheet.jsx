import { Plus } from "lucide-preact";
import { act } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Toggle } from "../../ui/Toggle.jsx";

/** @param {{roster: import("../../generated/shared").Attendance[], onClose: () => void}} props */
export function AttendanceSheet({ roster, onClose }) {
  return (
    <Sheet title="Who is here" onClose={onClose}>
      <div>
        {roster.map(({ id, name, is_present }) => (
          <Toggle
            key={id}
            label={name}
            value={is_present}
            onChange={(is_present) => act("seat", { member: id, is_present }, { focus: {} })}
          />
        ))}
      </div>
      <Button icon={Plus} onClick={() => act("add_member")}>
        Add a late {shell().nouns.hero}
      </Button>
    </Sheet>
  );
}
