import { BookOpenText, History, Trash2, Users } from "lucide-preact";
import { OfflineStatus } from "../../app/OfflineStatus.jsx";
import { Screen } from "../../app/Screen.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";

export function MoreScreen() {
  return (
    <Screen title="More">
      <Card isList>
        <Row href="#/parties" icon={Users} title="Parties" detail="Switch party or game" />
        <Row href="#/history" icon={History} title="Played" detail="Finished fights and tests" />
        <Row href="#/bin" icon={Trash2} title="Bin" detail="Bring back what was deleted" />
        <Row href="#/about" icon={BookOpenText} title="About" detail="Rules, credits and notices" />
      </Card>
      <OfflineStatus />
    </Screen>
  );
}
