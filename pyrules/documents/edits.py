"""Changing one part of an immutable value. Every class on the path validates itself anew."""

from collections.abc import Callable, Sequence
from dataclasses import is_dataclass, replace
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import hints_of
from pyrules.documents.codec import read_value

T = TypeVar("T")
Path = Sequence[str | int]
"""Field names and, inside a tuple, an item's id or position."""

Operation = Literal["set", "append", "remove"]


def edited(root: T, path: Path, operation: Operation, data: object, new_id: Callable[[], str]) -> T:
    """`root` with the part at `path` set to `data`, given `data` as one more item, or removed."""

    def change(value: Any, name: str, hint: Any, rest: Path) -> Any:
        if not rest:
            if operation == "set":
                return read_value(name, hint, data)
            if operation == "append" and isinstance(value, tuple):
                item = read_value(name, _item_hint(hint), data)
                return (*value, replace(item, id=new_id()) if hasattr(item, "id") else item)
        elif isinstance(value, tuple):
            at = _position(value, rest[0])
            is_removed = operation == "remove" and not rest[1:]
            new = () if is_removed else (change(value[at], name, _item_hint(hint), rest[1:]),)
            return value[:at] + new + value[at + 1 :]
        elif is_dataclass(value) and not isinstance(value, type):
            field, hints = str(rest[0]), hints_of(type(value))
            if field in hints and field != "id":
                part = change(getattr(value, field), field, hints[field], rest[1:])
                return replace(value, **{field: part})
        raise InvalidInputError(f"There is nothing to {operation} at {'.'.join(map(str, path))}.")

    result: T = change(root, "", type(root), path)
    return result


def _item_hint(hint: Any) -> Any:
    return get_args(get_args(hint)[0] if get_origin(hint) is Annotated else hint)[0]


def _position(items: tuple[Any, ...], key: str | int) -> int:
    for at, item in enumerate(items):
        if key == (at if isinstance(key, int) else getattr(item, "id", None)):
            return at
    raise InvalidInputError("That has already been removed.")
