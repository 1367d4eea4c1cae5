import { BookOpen, Plus, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { useJob } from "../../app/useJob.js";
import { Badge } from "../../ui/Badge.jsx";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Chips } from "../../ui/Chips.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Answer } from "../../ui/Odds.jsx";
import { Row } from "../../ui/Row.jsx";
import { SearchField } from "../../ui/SearchField.jsx";
import { Select } from "../../ui/Select.jsx";
import { closingAfter } from "../../ui/Sheet.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { CreatureFacts } from "./CreatureFacts.jsx";
import { CreatureSheet } from "./CreatureSheet.jsx";

/** @import { CreatureList, CreatureRow } from "../../generated/shared" */

const PAGE = 30;
const MOST_CHIPS = 16;

/** @param {string[]} families */
export const familyChoices = (families) => [
  { value: "", label: "Any family" },
  ...families.map((value) => ({ value, label: value })),
];

/**
 * @param {object} props
 * @param {(row: CreatureRow) => unknown} props.onPick
 * @param {boolean} [props.isForEncounter] where a tap adds a creature, and there is a budget
 */
export function CreatureSearch({ onPick, isForEncounter }) {
  const filters = /** @type {Record<string, string> | null} */ (null);
  const [search, setSearch] = useState({ text: "", family: "", filters, fits: false, most: PAGE });
  const isFiltering = search.filters !== null;
  const [shown, setShown] = useState(/** @type {CreatureRow | null} */ (null));
  const job = useJob("creatures", search);
  const list = /** @type {CreatureList | null} */ (job.result);
  /** @param {Partial<typeof search>} change */
  const narrow = (change) => setSearch({ ...search, ...change, most: PAGE });
  const family = {
    label: "Family",
    isLabelHidden: true,
    choices: familyChoices(list?.families ?? []),
    value: search.family,
    onChange: (/** @type {string} */ value) => narrow({ family: value }),
  };
  // Filters that are put away stop applying, so that nothing is hidden for no visible reason.
  const toggleFilters = () => narrow({ filters: isFiltering ? null : {}, fits: false });
  return (
    <>
      <div class="line">
        <div class="grow">
          <SearchField
            label="Search creatures"
            value={search.text}
            onChange={(text) => narrow({ text })}
          />
        </div>
        <IconButton
          icon={SlidersHorizontal}
          label="Filters"
          isPressed={isFiltering}
          onClick={toggleFilters}
        />
      </div>
      {family.choices.length > MOST_CHIPS ? (
        <Select {...family} />
      ) : (
        <Chips layout="scroll" {...family} />
      )}
      {isFiltering && (
        <div class="pair">
          {list?.filters.map(({ key, label, choices }) => (
            <Select
              key={key}
              label={label}
              choices={choices}
              value={search.filters?.[key] ?? ""}
              onChange={(value) => narrow({ filters: { ...search.filters, [key]: value } })}
            />
          ))}
        </div>
      )}
      {isFiltering && isForEncounter && (
        <Toggle
          label="Fits the remaining budget"
          value={search.fits}
          onChange={(fits) => narrow({ fits })}
        />
      )}
      {shown && (
        <CreatureSheet row={shown} onClose={() => setShown(null)}>
          <Button
            kind="primary"
            icon={Plus}
            onClick={() => closingAfter(() => setShown(null))(onPick(shown))}
          >
            Add
          </Button>
        </CreatureSheet>
      )}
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
                  end={
                    (row.is_own || (row.family && !isForEncounter)) && (
                      <Badge>{row.is_own ? "Yours" : row.family}</Badge>
                    )
                  }
                  onClick={() => onPick(row)}
                >
                  {isForEncounter && (
                    <IconButton
                      icon={BookOpen}
                      label={`About ${row.name}`}
                      onClick={() => setShown(row)}
                    />
                  )}
                </Row>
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
