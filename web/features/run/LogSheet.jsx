import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { useJob } from "../../app/useJob.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { CorrectionSheet } from "./CorrectionSheet.jsx";

/** @import { Log, LogLine } from "../../generated/shared" */

const PAGE = 50;

/** @param {{onClose: () => void}} props */
export function LogSheet({ onClose }) {
  const [most, setMost] = useState(PAGE);
  const [line, setLine] = useState(/** @type {LogLine | null} */ (null));
  return (
    <Sheet title="Log" onClose={onClose} isTall>
      <Answer job={useJob("log", { most })}>
        {(/** @type {Log} */ { lines, has_more }) => (
          <>
            {lines.length === 0 && <Empty title="Nothing has happened yet" />}
            <div class="rows rows-plain">
              {lines.map((each) => (
                <Row
                  key={each.position}
                  title={each.text}
                  detail={each.is_corrected && "Corrected"}
                >
                  {each.prompt && (
                    <IconButton
                      icon={Pencil}
                      label={`Correct: ${each.text}`}
                      onClick={() => setLine(each)}
                    />
                  )}
                </Row>
              ))}
            </div>
            {has_more && <Button onClick={() => setMost(most + PAGE)}>Show earlier</Button>}
          </>
        )}
      </Answer>
      {line?.prompt && (
        <CorrectionSheet line={line} prompt={line.prompt} onClose={() => setLine(null)} />
      )}
    </Sheet>
  );
}
