import { Button } from "../../ui/Button.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { useSheet } from "../../ui/Sheet.jsx";
import { noteBackup, useBackupState } from "./backups.js";
import { ExportButton, ExportSheet } from "./ExportSheet.jsx";

const LABEL = "Back up everything";
const request = () => ({
  job: "backup",
  // Swedish dates are written year first, which sorts.
  args: { date: new Date().toLocaleDateString("sv") },
  onSaved: noteBackup,
});

export function BackupButton() {
  return <ExportButton label={LABEL} {...request()} />;
}

export function BackupReminder() {
  const sheet = useSheet();
  return (
    <>
      {useBackupState().isOverdue && (
        <Notice isWarning actions={<Button onClick={sheet.open}>{LABEL}</Button>}>
          A backup is overdue. Your work is only on this device, and a browser can clear it.
        </Notice>
      )}
      {sheet.isOpen && <ExportSheet title={LABEL} {...request()} onClose={sheet.close} />}
    </>
  );
}
