import { Pencil, Printer, Share2, Trash2 } from "lucide-preact";
import { act, set } from "../../app/actions.js";
import { navigate } from "../../app/router.js";
import { EditUndo } from "../../app/Screen.jsx";
import { view } from "../../app/session.js";
import { Menu } from "../../ui/Menu.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { ExportSheet } from "../exchange/ExportSheet.jsx";

/**
 * Undo and the menu, in the title bar of a scene or an adventure.
 * @param {object} props
 * @param {string} props.title
 * @param {{name: string, notes: string}} props.body
 * @param {import("../../ui/Menu.jsx").Item[]} props.items beside those that both have
 */
export function PreparedActions({ title, body: { name, notes }, items }) {
  const [naming, sharing] = [useSheet(), useSheet()];
  const record = view.value?.route.id ?? "";
  return (
    <>
      <EditUndo />
      <Menu
        title={title}
        items={[
          { label: "Name and notes", icon: Pencil, run: naming.open },
          ...items,
          { label: "Share", icon: Share2, run: sharing.open },
          { label: "Print", icon: Printer, run: () => navigate({ screen: "print", id: record }) },
          { label: "Delete", icon: Trash2, run: () => act("delete", { record }) },
        ]}
      />
      {naming.isOpen && (
        <Sheet title="Name and notes" onClose={naming.close}>
          <TextField label="Name" value={name} onChange={set("name")} />
          <TextField label="Notes" isLong value={notes} onChange={set("notes")} />
        </Sheet>
      )}
      {sharing.isOpen && <ExportSheet title="Share" job="share" onClose={sharing.close} />}
    </>
  );
}
