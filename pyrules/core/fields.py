"""Guards on dataclass fields: `level: Annotated[int, Whole("Level", 1, 30)]`.

A guard reads a value as people type it and refuses what is out of bounds. `Checked` runs the
guards, so the Python API, the screens and stored records all get the same validation.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, TypedDict, Union, get_args, get_origin, get_type_hints

from pyrules.core.errors import InvalidInputError
from pyrules.core.wording import listed, quoted


class Bounds(TypedDict):
    """What a stepper needs to know about a whole-number field."""

    label: str
    min: int
    max: int


class Guard(ABC):
    """Reads and checks the value of one field."""

    def __init__(self, label: str) -> None:
        self.label = label

    @abstractmethod
    def read(self, value: object) -> Any:
        """Return the value in its stored form, or raise `InvalidInputError`."""

    def refuse(self, wanted: str, value: object) -> InvalidInputError:
        """The error for a value that is not what this field wants."""
        typed = str(value).strip() if value is not None else ""
        found = f"not {quoted(typed)}" if typed else "and cannot be empty"
        return InvalidInputError(f"{self.label} must be {wanted}, {found}.")


def plain_digits(typed: str) -> str:
    """Typed text with the dashes that phones substitute turned back into a minus."""
    return re.sub("[\u2212\u2013\u2014]", "-", typed).strip()


class Whole(Guard):
    """A whole number from `low` to `high`. With `optional`, `None` passes too."""

    def __init__(self, label: str, low: int, high: int, *, optional: bool = False) -> None:
        super().__init__(label)
        self.low, self.high, self.optional = low, high, optional

    def read(self, value: object) -> Any:
        """Accept an int or its typed form, such as `" +2 "`."""
        if value is None and self.optional:
            return None
        number = value
        if isinstance(value, str):
            match = re.fullmatch(r"([+-]?)\s*(\d{1,12})", plain_digits(value))
            number = int(match[1] + match[2]) if match else None
        if type(number) is not int or not self.low <= number <= self.high:
            raise self.refuse(f"a whole number from {self.low:,} to {self.high:,}", value)
        return number

    @property
    def or_none(self) -> "Whole":
        """The same guard, for a field that may be left unset."""
        return Whole(self.label, self.low, self.high, optional=True)

    @property
    def bounds(self) -> Bounds:
        """The label and range, for a screen."""
        return {"label": self.label, "min": self.low, "max": self.high}


def read_fraction(value: object) -> Fraction | None:
    """A number typed as `2`, `1/2`, `0.5`, `0,5` or `½`; `None` when it is not one."""
    if isinstance(value, bool) or not isinstance(value, int | float | Fraction | str):
        return None
    typed = str(value).strip()
    typed = {"½": "1/2", "⅓": "1/3", "¼": "1/4", "⅛": "1/8"}.get(typed, typed)
    # A comma before three digits may mark thousands, so it is not read as a decimal point.
    if not re.fullmatch(r"\d{1,9}(\s*/\s*[1-9]\d{0,2})?|\d{0,9}(\.\d{1,3}|,\d{1,2})", typed):
        return None
    return Fraction(re.sub(r"\s", "", typed).replace(",", "."))


class Text(Guard):
    """Text of at most `longest` characters, trimmed. It is never empty if `required`."""

    def __init__(self, label: str, longest: int, *, required: bool = False) -> None:
        super().__init__(label)
        self.longest, self.required = longest, required

    def read(self, value: object) -> str:
        """Trim the text and check its length."""
        if not isinstance(value, str):
            raise self.refuse("text", value)
        text = value.strip()
        if self.required and not text:
            raise InvalidInputError(f"{self.label} cannot be empty.")
        if len(text) > self.longest:
            raise InvalidInputError(
                f"{self.label} can have {self.longest:,} characters; this has {len(text):,}."
            )
        return text


class OneOf(Guard):
    """One of a fixed set of values. Every `Literal` field gets this guard by itself."""

    def __init__(self, label: str, choices: Sequence[object]) -> None:
        super().__init__(label)
        self.choices = tuple(choices)

    def read(self, value: object) -> object:
        """Accept a choice, of the same type: `True` is not `1`."""
        if not any(type(value) is type(choice) and value == choice for choice in self.choices):
            raise self.refuse(listed([str(each) for each in self.choices if each], "or"), value)
        return value


class Several(Guard):
    """A tuple of at most `most` items, whose ids (where they have any) differ."""

    def __init__(self, label: str, most: int, each: Guard | None = None) -> None:
        super().__init__(label)
        self.most, self.each = most, each

    def read(self, value: object) -> tuple[Any, ...]:
        """Accept a list or a tuple."""
        if not isinstance(value, list | tuple):
            raise self.refuse("a list", value)
        if len(value) > self.most:
            raise InvalidInputError(f"There can be at most {self.most:,} {self.label}.")
        ids = [item.id for item in value if getattr(item, "id", "")]
        if len(set(ids)) < len(ids):
            raise InvalidInputError(f"Two {self.label} have the same id.")
        return tuple(map(self.each.read, value)) if self.each else tuple(value)


def guard_for(name: str, hint: object) -> Guard | None:
    """The guard that an annotation carries, if any."""
    if get_origin(hint) is Annotated:
        return next((extra for extra in get_args(hint) if isinstance(extra, Guard)), None)
    parts = get_args(hint) if get_origin(hint) is Union else (hint,)
    if all(get_origin(part) is Literal or part is NoneType for part in parts):
        values = [value for part in parts for value in get_args(part) or [None]]
        return OneOf(name.replace("_", " ").capitalize(), values)
    return None


@cache
def hints_of(owner: Any) -> dict[str, Any]:
    """The annotations of a class or function, guards included."""
    return get_type_hints(owner, include_extras=True)


@cache
def guards_of(owner: Any) -> dict[str, Guard]:
    """The guards of a class or function, by field name."""
    guards = {name: guard_for(name, hint) for name, hint in hints_of(owner).items()}
    return {name: guard for name, guard in guards.items() if guard}


def bounds_of(*owners: type) -> dict[str, Bounds]:
    """The bounds of every whole-number field of these classes, by field name."""
    return {
        name: guard.bounds
        for owner in owners
        for name, guard in guards_of(owner).items()
        if isinstance(guard, Whole)
    }


def read_field(name: str, guard: Guard, value: object) -> Any:
    """Run a guard, naming the field in any error."""
    try:
        return guard.read(value)
    except InvalidInputError as error:
        error.field = error.field or name
        raise


class Checked:
    """The base of a frozen dataclass whose fields have guards."""

    def __post_init__(self) -> None:
        for name, guard in guards_of(type(self)).items():  # type: ignore[arg-type]
            object.__setattr__(self, name, read_field(name, guard, getattr(self, name)))


Name = Annotated[str, Text("A name", 80)]
Notes = Annotated[str, Text("A note", 4000)]
