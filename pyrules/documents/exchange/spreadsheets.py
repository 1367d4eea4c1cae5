"""Lists of creatures or characters as CSV, TSV or pasted cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple
from unicodedata import normalize

from pyrules import systems
from pyrules.core.errors import InvalidInputError, RulesError
from pyrules.core.findings import Findings, FoundMember
from pyrules.core.ledger import Resource
from pyrules.core.wording import listed, quoted
from pyrules.documents.exchange.columns import (
    BLANKS,
    NEVER_BLANK,
    Column,
    columns_of,
    from_cells,
    plain_header,
    plain_number,
    spelled_out,
)
from pyrules.documents.exchange.limits import MOST_ROWS

ListKind = Literal["creatures", "party"]
_TITLE_ROWS = 30
_SUMS = ("total", "totals", "grand total", "sum", "average")
_RATING = re.compile(r"[\d.,]+\s*%?")
_GUARDED = re.compile(r"'*([=+\-@\t\r]|\d+/\d)")
"""How a cell starts when a spreadsheet would run it or make it a date, after any guards."""


class AmbiguousListError(InvalidInputError):
    """The columns would do for creatures or for a party."""

    code = "ambiguous"


class _Layout(NamedTuple):
    """One way to read the text: its delimiter, its header row, and what each column is."""

    game_id: str
    kind: ListKind
    shape: type
    delimiter: str
    row: int
    header: list[str]
    meanings: dict[int, Column | Resource]


def _rows(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict):
        cells = (normalize("NFC", cell).replace("\xa0", " ").strip() for cell in row)
        yield [c[1:] if c[:1] == "'" and _GUARDED.match(c[1:]) else c for c in cells]


def _layouts(text: str) -> Iterator[_Layout]:
    lists: list[tuple[str, ListKind, type, list[Resource]]] = []
    for game_id in systems.GAMES:
        game = systems.game(game_id)
        lists.append((game_id, "party", game.member, [r for r in game.resources if r.per_member]))
        if game.bestiary:
            lists.append((game_id, "creatures", game.bestiary.creature, []))
    for game_id, kind, shape, resources in lists:
        known: dict[str, Column | Resource] = {plain_header(r.many): r for r in resources}
        known |= {word: column for column in columns_of(shape) for word in column.spellings}
        for delimiter in ",;\t|":
            for row, cells in enumerate(islice(_rows(text[:20_000], delimiter), _TITLE_ROWS)):
                words = [plain_header(cell) for cell in cells]
                meanings = {at: known[word] for at, word in enumerate(words) if word in known}
                if known["name"] in meanings.values():
                    yield _Layout(game_id, kind, shape, delimiter, row, cells, meanings)


def _best_layout(text: str, game_id: str, kind: ListKind | None) -> _Layout:
    def fit(layout: _Layout) -> tuple[int, bool, bool, int]:
        takes_any_column = any(each.holds_ratings for each in columns_of(layout.shape))
        has_others = len(list(filter(None, layout.header))) > len(layout.meanings)
        is_in_use = layout.game_id == game_id
        return len(layout.meanings), is_in_use, takes_any_column and has_others, -layout.row

    layouts = [layout for layout in _layouts(text) if kind in (None, layout.kind)]
    if not layouts:
        raise InvalidInputError(
            "This is not a file or link that Pocket Director knows. A list from a spreadsheet"
            " needs a header row with a Name column, such as: Name, Level, Rank."
        )
    best = max(layouts, key=fit)
    if any(fit(each) == fit(best) and each.kind != best.kind for each in layouts):
        raise AmbiguousListError(
            f"Row {best.row + 1}: the columns do not say whether these are creatures or a party."
        )
    for at, meaning in best.meanings.items():
        twins = [best.header[other] for other, each in best.meanings.items() if each is meaning]
        if twins[1:]:
            names = listed([quoted(each) for each in twins])
            raise InvalidInputError(
                f"Row {best.row + 1}: {names} are the same column, {best.header[at]}."
            )
    return best


def _table(text: str, game_id: str, kind: ListKind | None) -> tuple[_Layout, dict[int, list[str]]]:
    """The layout, and by number each row under its header that holds anything."""
    rows: list[list[str]] = []
    try:
        layout = _best_layout(text, game_id, kind)
        for cells in islice(_rows(text, layout.delimiter, strict=True), MOST_ROWS + 1):
            rows.append(cells)  # The count says where an error was met
    except csv.Error:
        raise InvalidInputError(
            f"Row {len(rows) + 1}: a quotation mark is out of place, or a cell is far too long."
        ) from None
    if len(rows) > MOST_ROWS:
        raise InvalidInputError(f"A list can have {MOST_ROWS:,} rows.")
    return layout, {
        number: cells + [""] * (len(layout.header) - len(cells))
        for number, cells in enumerate(rows, 1)
        if number > layout.row + 1
        and any(cell.strip("`") for cell in cells)
        and cells != layout.header
    }


def read_spreadsheet(text: str, game_id: str, kind: ListKind | None) -> tuple[str, Findings]:
    """The game and the contents of a list. A row that cannot be read is skipped, with its cause."""
    layout, body = _table(text, game_id, kind)
    spare = [at for at, cell in enumerate(layout.header) if cell and at not in layout.meanings]
    rated = _rating_columns(layout, spare, list(body.values()))
    guessable = [each for each in columns_of(layout.shape) if each.path[0] in NEVER_BLANK]
    found, skipped, last = [], [], max(body, default=0)
    guessed: dict[Column, object] = {}
    paths: set[tuple[str, ...]] = set()
    for number, cells in body.items():
        try:
            row = _by_column(layout, rated, cells)
            value = from_cells(layout.shape, row)
            if number == last and value.name.casefold().rstrip(":") in _SUMS:
                skipped.append(f"Row {number}: {quoted(value.name)} is taken to sum up the others.")
                continue
            found.append(FoundMember(value, _holdings(layout, cells)))
        except RulesError as error:
            skipped.append(f"Row {number}: {error.message}")
            continue
        paths.update(column.path for column in row)
        guessed |= {c: getattr(value, c.path[0]) for c in guessable if c not in row}
    if not found:
        raise InvalidInputError(" ".join(skipped[:3]) or "There are no rows under the header.")
    skipped += [
        f"The column {quoted(layout.header[at])} is not used." for at in spare if at not in rated
    ]
    for column, default in guessed.items():
        whom = "each that does not say" if column.path in paths else "each"
        skipped.append(f"There is no {column.header} column, so {whom} is {default}.")
    findings = Findings("A list of characters", skipped=skipped, given=sorted(paths))
    if layout.kind == "party":
        return layout.game_id, findings._replace(members=found)
    creatures: list[Any] = [each.member for each in found]
    return layout.game_id, findings._replace(source="A list of creatures", creatures=creatures)


def _rating_columns(layout: _Layout, spare: list[int], body: list[list[str]]) -> list[int]:
    """In a game of named ratings, any other column that holds a number is one of them."""
    if not any(column.holds_ratings for column in columns_of(layout.shape)):
        return []
    return [at for at in spare if any(_RATING.fullmatch(cells[at]) for cells in body)]


def _rating(name: str, cell: str) -> str:
    if not plain_number(cell).rstrip(" %").isdecimal():
        raise InvalidInputError(f"{name} must be a whole number, not {quoted(cell)}.")
    return f"{name} {plain_number(cell)}"


def _by_column(layout: _Layout, rated: list[int], cells: list[str]) -> dict[Column, str]:
    if any(cells[len(layout.header) :]):
        raise InvalidInputError(
            f"It has more cells than the header. Does one hold a {quoted(layout.delimiter)}?"
        )
    given = {each: cells[at] for at, each in layout.meanings.items() if isinstance(each, Column)}
    if rated:
        column = next(each for each in columns_of(layout.shape) if each.holds_ratings)
        ratings = [_rating(layout.header[at], cells[at]) for at in rated if cells[at] not in BLANKS]
        given[column] = ";".join([given.get(column, ""), *ratings])
    return spelled_out(layout.shape, given)


def _holdings(layout: _Layout, cells: list[str]) -> dict[str, int]:
    return {
        each.key: each.amount.read(plain_number(cells[at]))
        for at, each in layout.meanings.items()
        if isinstance(each, Resource) and cells[at] not in BLANKS
    }


def write_spreadsheet(header: Sequence[str], rows: Iterable[Iterable[str | int]]) -> str:
    """CSV that a spreadsheet opens as text, never as a formula. The mark says that it is UTF-8."""
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(header)
    for row in rows:
        writer.writerow(f"'{c}" if isinstance(c, str) and _GUARDED.match(c) else c for c in row)
    return "\ufeff" + output.getvalue()
