import { useState } from "preact/hooks";
import { useJob } from "../../app/useJob.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { SearchField } from "../../ui/SearchField.jsx";
import { CreatureFacts } from "./CreatureFacts.jsx";

/** @import { CreatureList, CreatureRow } from "../../generated/shared" */

const PAGE = 30;

/** @param {string[]} families */
export const familyChoices = (families) => [
  { value: "", label: "Any family" },
  ...families.map((value) => ({ value, label: value })),
];

/** @param {{onPick: (row: CreatureRow) => unknown}} props */
export function CreatureSearch({ onPick }) {
  const [search, setSearch] = useState({ text: "", family: "", most: PAGE });
  const job = useJob("creatures", search);
  return (
    <>
      <SearchField
        label="Search creatures"
        value={search.text}
        onChange={(text) => setSearch({ ...search, text, most: PAGE })}
      />
      <Chips
        label="Family"
        isLabelHidden
        layout="scroll"
        choices={familyChoices(job.result?.families ?? [])}
        value={search.family}
        onChange={(family) => setSearch({ ...search, family, most: PAGE })}
      />
      <Answer job={job}>
        {(/** @type {CreatureList} */ { rows, matches }) => (
          <>
            {matches === 0 && <Empty title="No creature matches" />}
            <div class="rows">
              {rows.map((row) => (
                <Row
                  key={row.key}
                  title={row.name}
                  detail={<CreatureFacts facts={row.facts} />}
                  end={<Badge>{row.is_own ? "Yours" : row.family}</Badge>}
                  onClick={() => onPick(row)}
                />
              ))}
            </div>
            {matches > rows.length && (
              <Button onClick={() => setSearch({ ...search, most: search.most + PAGE })}>
                Show more of the {matches}
              </Button>
            )}
          </>
        )}
      </Answer>
    </>
  );
}
