"""A creature or a character as a row of cells. The columns come from the class's own fields."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from functools import cache
from types import NoneType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Guard, OneOf, Text, Whole, guard_for, guards_of, hints_of
from pyrules.core.wording import quoted

_OTHER_NAMES = {
    "name": ("character", "character name", "hero", "pc", "creature", "monster"),
    "level": ("lvl", "lv"),
    "organization": ("organisation",),
    "role": ("roles",),
    "fixed_ev": ("encounter value",),
    "note": ("notes", "description"),
}
NEVER_BLANK = ("name", "level", "rank", "organization")
"""The fields whose default would be a guess."""
BLANKS = ("", "-", "\u2013", "\u2014")
_YES, _NO = ("yes", "y", "true", "x", "1"), ("no", "n", "false", "0")


class Column(NamedTuple):
    """One field. `item` is the class of a list's items; `part`, of the value that holds it."""

    path: tuple[str, ...]
    guard: Guard | None
    item: type | None = None
    part: type | None = None
    printed: Callable[[str], Mapping[str, str]] | None = None
    """Reads a cell as the game's books print it, into the text of one field or several."""

    @property
    def header(self) -> str:
        """Its heading in an exported list."""
        if self.guard and self.path[-1].startswith("fixed_"):
            return self.guard.label
        return self.path[-1].removeprefix("is_").replace("_", " ").capitalize()

    @property
    def spellings(self) -> set[str]:
        """The headings that it answers to, as `plain_header` gives them."""
        label = self.guard.label if isinstance(self.guard, Whole) else self.header
        return {
            plain_header(each)
            for each in (self.header, label, *_OTHER_NAMES.get(self.path[-1], ()))
        }

    @property
    def holds_ratings(self) -> bool:
        """Whether it is a list of named numbers, which may also come as a column each."""
        return self.item not in (None, str)


def plain_header(cell: str) -> str:
    """A heading without its letter case, spacing, punctuation or a remark in brackets."""
    return re.sub(r"\(.*?\)|[\W_]", "", cell).casefold()


def _bare(hint: Any) -> Any:
    hint = get_args(hint)[0] if get_origin(hint) is Annotated else hint
    others = [part for part in get_args(hint) if part is not NoneType]
    return others[0] if len(others) == 1 and NoneType in get_args(hint) else hint


def _is_rating(shape: Any) -> bool:
    kinds = [_bare(hint) for hint in hints_of(shape).values()] if isinstance(shape, type) else []
    return kinds == [str, int]


def columns_of(shape: Any) -> tuple[Column, ...]:
    """Every field that fits in a cell, the name first and any note last."""
    return _columns_of(shape)


@cache
def _columns_of(shape: Any) -> tuple[Column, ...]:
    found = []
    for field in fields(shape):
        name, hint = field.name, hints_of(shape)[field.name]
        if name == "id" or not field.metadata.get("has_column", True):
            continue
        guard, bare = guard_for(name, hint), _bare(hint)
        if get_origin(bare) is tuple:
            if (item := _bare(get_args(bare)[0])) is str or _is_rating(item):
                found.append(Column((name,), guard, item))
        elif isinstance(bare, type) and is_dataclass(bare):
            guards = guards_of(bare)
            if len(guards) == len(fields(bare)) and all(
                isinstance(g, Whole) for g in guards.values()
            ):
                found += [Column((name, key), each, part=bare) for key, each in guards.items()]
        elif guard or bare is bool:
            found.append(Column((name,), guard, printed=field.metadata.get("printed")))
    places = {"name": 0, "ally": 2, "note": 3}
    return tuple(sorted(found, key=lambda each: places.get(each.path[0], 1)))


def _read_cell(column: Column, cell: str) -> object:
    if column.item:
        parts = [part.strip() for part in re.split(r"[;,\n]", cell) if part.strip()]
        return tuple(parts if column.item is str else (_rating(column.item, p) for p in parts))
    if column.guard is None:
        if cell.casefold() not in _YES + _NO:
            raise InvalidInputError(f"{column.header} must be yes or no, not {quoted(cell)}.")
        return cell.casefold() in _YES
    if isinstance(column.guard, OneOf):
        for choice in column.guard.choices:
            if cell.casefold() in (str(choice).casefold(), f"{choice}s".casefold()):
                return choice
    if isinstance(column.guard, Whole) and re.fullmatch(r"[1-9]\d{0,2}[,. ]\d{3}", cell):
        thousands = int(re.sub(r"\D", "", cell))
        if thousands <= column.guard.high:
            # 1.000 is one in some countries and a thousand in others, so the guard refuses it.
            return column.guard.read(cell if "." in cell else thousands)
    return column.guard.read(cell if isinstance(column.guard, Text) else plain_number(cell))


def plain_number(cell: str) -> str:
    """A number without the zeros that a spreadsheet pads it with: `3.00` is `3`."""
    return re.sub(r"^([+\-−]?\d+)(\.0+|,00?)$", r"\1", cell.removeprefix("'"))


def _rating(shape: type, text: str) -> object:
    match = re.fullmatch(r"(.*?[^\s:=])[\s:=]*(\d+\s*%?)", text)
    if not match:
        raise InvalidInputError(f"{quoted(text)} must be a name and then a number.")
    return shape(*match.groups())


def spelled_out(shape: type, cells: Mapping[Column, str]) -> dict[Column, str]:
    """A row in which a cell such as `Minion Brute` has been shared among the columns it fills."""
    by_name = {column.path[0]: column for column in columns_of(shape)}
    printed = {column: column.printed(cell) for column, cell in cells.items() if column.printed}
    plain = {column: cell for column, cell in cells.items() if not printed.get(column)}
    sources = {column: column for column in plain}
    for source, parts in printed.items():
        for name, text in parts.items():
            column = by_name[name]
            other = plain.get(column, "")
            if other not in BLANKS and _read_cell(column, other) != _read_cell(column, text):
                said = [f"{c.header} is {quoted(cells[c])}" for c in (sources[column], source)]
                raise InvalidInputError(f"{', but '.join(said)}.")
            plain[column], sources[column] = text, source
    return {c: cell if c.path[0] in NEVER_BLANK else "" for c, cell in cells.items()} | plain


def from_cells(shape: type, cells: Mapping[Column, str]) -> Any:
    """The value that a row describes. A blank cell takes the default, where that is no guess."""
    values: dict[str, Any] = {}
    for column, cell in cells.items():
        name = column.path[0]
        may_be_none = isinstance(column.guard, OneOf) and "" in column.guard.choices
        if cell in BLANKS:
            if may_be_none:
                values[name] = ""
            elif name in NEVER_BLANK:
                raise InvalidInputError(f"{column.header} is empty.")
        elif column.part:
            value = {column.path[1]: _read_cell(column, cell)}
            values[name] = replace(values.get(name) or column.part(), **value)
        else:
            values[name] = _read_cell(column, cell)
    return shape(**values)


def overlaid(ours: Any, theirs: Any, paths: Sequence[tuple[str, ...]]) -> Any:
    """`ours`, with `theirs` in the fields at these paths."""
    for name, *rest in paths:
        old, new = getattr(ours, name), getattr(theirs, name)
        part = overlaid(old, new, [tuple(rest)]) if rest and old and new else new
        ours = replace(ours, **{name: part})
    return ours


def to_cells(value: object, columns: Sequence[Column]) -> Iterator[str | int]:
    """A value's cells for these columns."""
    for column in columns:
        part: Any = value
        for name in column.path:
            part = getattr(part, name, None)
        if column.holds_ratings:
            yield "; ".join(" ".join(str(getattr(r, f.name)) for f in fields(r)) for r in part)
        elif isinstance(part, tuple):
            yield "; ".join(part)
        elif isinstance(part, Fraction):
            yield str(float(part)) if 1000 % part.denominator == 0 else str(part)
        elif isinstance(part, bool):
            yield "yes" if part else "no"
        else:
            yield "" if part is None else part
