import { set } from "../../app/actions.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { TextField } from "../../ui/TextField.jsx";

/** @param {{name: string, notes: string, onClose: () => void}} props */
export function NamingSheet({ name, notes, onClose }) {
  return (
    <Sheet title="Name and notes" onClose={onClose}>
      <TextField label="Name" value={name} onChange={set("name")} />
      <TextField label="Notes" isLong value={notes} onChange={set("notes")} />
    </Sheet>
  );
}
