import { Trash2 } from "lucide-preact";
import { act, set } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";

/**
 * @param {object} props
 * @param {import("../../generated/shared").MemberView} props.member
 * @param {unknown} props.form
 * @param {() => void} props.onClose
 */
export function MemberSheet({ member: { id, name, holdings, sheet }, form, onClose }) {
  const { MemberForm } = gameUi(shell().game);
  return (
    <Sheet title={name} onClose={onClose} isTall>
      <TextField label="Name" value={name} onChange={set("members", id, "name")} />
      {holdings.map((each) => (
        <Stepper
          {...each}
          key={each.key}
          onChange={(value) => act("adjust", { resource: each.key, value, holder: id })}
        />
      ))}
      <MemberForm sheet={sheet} form={form} />
      <Button kind="danger" icon={Trash2} onClick={() => act("remove_member", { member: id })}>
        Remove
      </Button>
    </Sheet>
  );
}
