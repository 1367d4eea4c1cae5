"""Between JSON and the rules' own values."""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, make_dataclass
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

import dacite

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Several, Whole, guard_for, guards_of, read_field, read_fraction

T = TypeVar("T")


@cache
def _field_names(owner: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(owner))


def shallow(value: object) -> dict[str, Any]:
    """A dataclass's fields, by name."""
    return {name: getattr(value, name) for name in _field_names(type(value))}  # type: ignore[arg-type]


def _plain(value: object) -> object:
    return str(value) if type(value) is Fraction else shallow(value)


to_json: Callable[[object], str] = json.JSONEncoder(
    default=_plain, separators=(",", ":"), check_circular=False
).encode
"""Compact JSON. Dataclasses become objects, and fractions text such as `"1/2"`."""


def _frozen(data: object) -> Any:
    if type(data) is dict:
        return {key: _frozen(value) for key, value in data.items()}
    return tuple(map(_frozen, data)) if type(data) is list else data


def _standing_in(actual: type) -> Callable[[Any], object]:
    return lambda data: dacite.from_dict(actual, data, _config(())) if type(data) is dict else None


@cache
def _config(stand_ins: tuple[tuple[type, type], ...]) -> dacite.Config:
    hooks: dict[type, Callable[[Any], object]] = {Fraction: read_fraction}
    hooks.update((base, _standing_in(actual)) for base, actual in stand_ins)
    return dacite.Config(type_hooks=hooks, strict=True)


def decode(shape: type[T], data: object, stand_ins: Mapping[type, type] | None = None) -> T:
    """A dataclass from parsed JSON, strictly. `stand_ins` gives a game's class for each base."""
    if not isinstance(data, dict):
        raise InvalidInputError(f"A {shape.__name__} must be an object.")
    try:
        return dacite.from_dict(shape, _frozen(data), _config(tuple((stand_ins or {}).items())))
    except dacite.UnexpectedDataError as error:
        field = min(error.keys)
        raise InvalidInputError(f"There is no field called {field!r}.", field) from None
    except dacite.DaciteFieldError as error:
        fault = (
            "is missing" if isinstance(error, dacite.MissingValueError) else "has the wrong type"
        )
        raise InvalidInputError(
            f"The field {error.field_path!r} {fault}.", error.field_path
        ) from None


@cache
def _box(hint: Any) -> type:
    return make_dataclass("Box", [("value", hint)])


def read_value(name: str, hint: Any, data: object) -> Any:
    """A value as a screen sends it, for a field or parameter with this annotation.

    Numbers may still be the text that the user typed.
    """
    guard = guard_for(name, hint)
    if guard and not isinstance(guard, Several):
        return read_field(name, guard, data)
    if hint is object or type(data) is hint:
        return data
    if isinstance(hint, type) and is_dataclass(hint) and isinstance(data, dict):
        numbers = {
            field: read_field(field, each, data[field])
            for field, each in guards_of(hint).items()
            if field in data and isinstance(each, Whole)
        }
        return decode(hint, data | numbers)
    box: Any = decode(_box(hint), {"value": data})
    return box.value
