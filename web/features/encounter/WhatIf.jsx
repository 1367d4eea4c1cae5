import { Badge } from "../../ui/Badge.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";

/** @param {{cases: import("../../generated/shared").WhatIf[]}} props */
export function WhatIf({ cases }) {
  return (
    <Card title="If the table changes" isList>
      {cases.map(({ label, detail, difficulty, heat }) => (
        <Row
          key={label}
          title={label}
          detail={detail}
          end={<Badge heat={heat}>{difficulty}</Badge>}
        />
      ))}
    </Card>
  );
}
