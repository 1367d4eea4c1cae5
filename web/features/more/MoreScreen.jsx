import { BookOpenText, History, Import, ShieldCheck, Trash2, Users } from "lucide-preact";
import { OfflineStatus } from "../../app/OfflineStatus.jsx";
import { Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { BackupButton } from "../exchange/BackupReminder.jsx";
import { ExportButton } from "../exchange/ExportSheet.jsx";

export function MoreScreen() {
  return (
    <Screen title="More">
      <Card isList>
        <Row
          href="#/ready"
          icon={ShieldCheck}
          title="Ready to go offline?"
          detail="Download, storage and backup"
        />
        <Row
          href="#/import"
          icon={Import}
          title="Import"
          detail="A backup, link, file or spreadsheet"
        />
        <Row href="#/parties" icon={Users} title="Parties" detail="Switch party or game" />
        <Row href="#/history" icon={History} title="Played" detail="Finished fights and tests" />
        <Row href="#/bin" icon={Trash2} title="Bin" detail="Bring back what was deleted" />
        <Row href="#/about" icon={BookOpenText} title="About" detail="Rules, credits and notices" />
      </Card>
      <div class="buttons">
        <BackupButton />
        {shell().has_library && (
          <ExportButton
            label="My creatures as CSV"
            job="spreadsheet"
            args={{ kind: "creatures" }}
          />
        )}
      </div>
      <OfflineStatus />
    </Screen>
  );
}
