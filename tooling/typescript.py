"""Writes web/generated/: the JavaScript types of pyrules' views, and the welcome screen's view."""

import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from importlib import import_module
from json import dumps
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pyrules
from pyrules import systems
from pyrules.api.party_screens import welcome_view
from pyrules.core.game import Game
from tooling.paths import WEB

GENERATED = WEB / "generated"
PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    Fraction: "string",
    NoneType: "null",
    object: "unknown",
    Any: "any",
}


def file_of(shape: type) -> str:
    """Each game has a file of its own, so that two games may use one name."""
    parts = shape.__module__.split(".")
    return parts[2] if parts[1] == "systems" and parts[2:] else "shared"


def typescript(hint: Any, file: str, wanted: list[type]) -> str:
    """The type of `hint` once it is JSON. Named shapes that it uses are added to `wanted`."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(dumps, args))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(typescript(arg, file, wanted) for arg in args))
    if origin in (list, tuple, Sequence):
        return f"Array<{typescript(args[0], file, wanted)}>"
    if origin in (dict, Mapping):
        return f"Record<string, {typescript(args[1], file, wanted)}>"
    if hint in PLAIN:
        return PLAIN[hint]
    if not (is_typeddict(hint) or is_dataclass(hint)) or not isinstance(hint, type):
        raise TypeError(f"A view cannot hold {hint!r}.")
    if hint not in wanted:
        wanted.append(hint)
    home = file_of(hint)
    return hint.__name__ if home == file else f'import("./{home}").{hint.__name__}'


def interface(shape: type, wanted: list[type]) -> str:
    """The declaration of a view or a dataclass."""
    hints = get_type_hints(shape)
    names = [field.name for field in fields(shape)] if is_dataclass(shape) else list(hints)
    optional = getattr(shape, "__optional_keys__", ())
    members = "".join(
        f"  {name}{'?' * (name in optional)}: {typescript(hints[name], file_of(shape), wanted)};\n"
        for name in names
    )
    return f"export interface {shape.__name__} {{\n{members}}}\n"


def sheets_of(game: Game) -> list[type]:
    """The classes that the shared views pass through to a game's forms."""
    return [game.member, game.house_rules, *([game.bestiary.creature] if game.bestiary else [])]


def main() -> None:
    """Write every TypedDict in pyrules, and every dataclass that one holds."""
    modules = [import_module(m.name) for m in pkgutil.walk_packages(pyrules.__path__, "pyrules.")]
    wanted = [
        value
        for module in modules
        for value in vars(module).values()
        if is_typeddict(value) and value.__module__ == module.__name__
    ]
    wanted += [shape for game in map(systems.game, systems.GAMES) for shape in sheets_of(game)]
    files: dict[str, dict[str, str]] = {}
    for shape in wanted:  # It grows as it goes.
        declared = files.setdefault(file_of(shape), {})
        if shape.__name__ in declared:
            raise TypeError(f"Two views are called {shape.__name__}.")
        declared[shape.__name__] = interface(shape, wanted)
    GENERATED.mkdir(exist_ok=True)
    for name, declared in files.items():
        (GENERATED / f"{name}.d.ts").write_text("\n".join(declared.values()), encoding="utf-8")
    (GENERATED / "welcome.json").write_text(dumps(welcome_view()), encoding="utf-8")


if __name__ == "__main__":
    main()
