import { Plus } from "lucide-preact";
import { act } from "../../app/actions.js";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Fold } from "../../ui/Layout.jsx";
import { TextField } from "../../ui/TextField.jsx";

/** @param {{tables: import("../../generated/shared").TableRow[]}} props */
export function Tables({ tables }) {
  const inUse = tables.find((table) => table.is_in_use);
  const hasSeveral = tables.length > 1;
  return (
    <Fold title="Other groups" note={hasSeveral ? `${tables.length} tables` : ""}>
      <p class="small muted">
        Another group can play these same characters at a table of its own, with its own absences,
        ledger and progress.
      </p>
      {hasSeveral && inUse && (
        <>
          <Chips
            label="Table in use"
            choices={tables.map(({ id, name }) => ({ value: id, label: name }))}
            value={inUse.id}
            onChange={(table) => act("use_table", { table, stay: true })}
          />
          <TextField
            key={inUse.id}
            label="Table name"
            isWhole
            value={inUse.name}
            onChange={(name) => act("rename_table", { name })}
          />
        </>
      )}
      <Button icon={Plus} onClick={() => act("new_table")}>
        Start another table
      </Button>
    </Fold>
  );
}
