import { ChevronRight, Users } from "lucide-preact";
import { shell } from "../../app/session.js";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";

export function PartyStrip() {
  const { party, party_summary } = shell();
  return (
    <Card isList>
      <Row
        href="#/party"
        icon={Users}
        title={party}
        detail={party_summary}
        end={<ChevronRight class="muted" size={20} />}
      />
    </Card>
  );
}
