"""From a route to its whole view: the shell that every screen has, and the screen's own body."""

from collections.abc import Callable
from typing import Any, TypedDict

from pyrules import systems
from pyrules.api.adventure_screen import adventure_screen
from pyrules.api.creature_views import creature_screen
from pyrules.api.imports import import_screen
from pyrules.api.paper import print_screen
from pyrules.api.party_screens import parties_screen, party_screen, welcome_view
from pyrules.api.request import Args, NoPartyError, Request, Route
from pyrules.api.run_screen import run_screen
from pyrules.api.scene_screens import home_screen, scene_screen
from pyrules.core.errors import RulesError
from pyrules.core.game import Nouns
from pyrules.core.views import Topic
from pyrules.documents.library import has_pack
from pyrules.documents.loader import UnreadableError
from pyrules.documents.records import BIN, Head, RunRecord, run_shelf
from pyrules.documents.seating import Seating, tables_of
from pyrules.documents.workspace import GoneError


class RunRow(TypedDict):
    """A run in a list."""

    id: str
    name: str
    type: str
    scene: str
    status: str
    updated: int


class KindView(TypedDict):
    """A kind of scene, and the labels of its quick starts."""

    key: str
    label: str
    quick_starts: list[str]


class Shell(TypedDict):
    """What surrounds every screen once there is a party."""

    game: str
    game_name: str
    nouns: Nouns
    table: str
    party: str
    party_summary: str
    kinds: list[KindView]
    has_library: bool
    offers_pack: bool
    """Whether the game has an official bestiary to download."""
    has_pack: bool
    open_runs: list[RunRow]


class View(TypedDict):
    """A screen. `screen` differs from the route's when that cannot be shown."""

    route: Route
    screen: str
    shell: Shell | None
    body: Any
    seen: dict[str, int]


class AboutView(TypedDict):
    """The rules of the game in use, and every game's credit."""

    topics: list[Topic]
    credits: list[str]


class BinRow(TypedDict):
    """A deleted record."""

    id: str
    name: str
    kind: str
    updated: int


class Trouble(TypedDict):
    """Why a route cannot be shown."""

    message: str
    can_save: bool
    can_erase: bool


def _run_row(head: Head) -> RunRow:
    card = head["card"]
    return {
        "id": head["id"],
        "name": head["name"],
        "type": card["type"],
        "scene": card["scene"],
        "status": card["status"],
        "updated": head["updated"],
    }


def _history(request: Request, _: Args) -> list[RunRow]:
    shelf = run_shelf(request.seating().table.id, is_finished=True)
    return [_run_row(head) for head in request.workspace.shelf(shelf)]


def _bin(request: Request, _: Args) -> list[BinRow]:
    return [
        {"id": h["id"], "name": h["name"], "kind": h["card"]["kind"], "updated": h["updated"]}
        for h in request.workspace.shelf(BIN)
    ]


def _about(request: Request, _: Args) -> AboutView:
    return {
        "topics": list(request.seating().party.game.reference),
        "credits": [systems.game(game_id).credit for game_id in systems.GAMES],
    }


def _shell_only(request: Request, _: Args) -> None:
    request.seating()


def _trouble(request: Request, _: Args) -> None:
    """Why a record that has no screen of its own cannot be read."""
    request.workspace.find(request.route["id"])
    raise GoneError("There is no such page.")


_SCREENS: dict[str, Callable[[Request, Args], object]] = {
    "home": home_screen,
    "welcome": lambda *_: welcome_view(),
    "party": party_screen,
    "parties": parties_screen,
    "scene": scene_screen,
    "run": run_screen,
    "library": _shell_only,
    "creature": creature_screen,
    "more": _shell_only,
    "history": _history,
    "bin": _bin,
    "about": _about,
    "adventure": adventure_screen,
    "print": print_screen,
    "import": import_screen,
    "ready": _shell_only,
    "trouble": _trouble,
}


def _seating_for(request: Request) -> Seating:
    """A record's screen is framed by its own table or game, even when another is in use."""
    try:
        record = request.workspace.find(request.route["id"]) if request.route["id"] else None
        if isinstance(record, RunRecord):
            return Seating.at(request.workspace, record.table)
        return request.seating(record.game_id if record else "")
    except RulesError:
        return request.seating()


def _shell(request: Request) -> Shell | None:
    try:
        seating = _seating_for(request)
    except NoPartyError:
        return None
    party, game = seating.party, seating.party.game
    is_one_of_several = len(tables_of(request.workspace, party.id)) > 1
    open_runs = request.workspace.shelf(run_shelf(seating.table.id, is_finished=False))
    offers_pack = bool(game.bestiary and game.bestiary.pack)
    return {
        "game": party.game_id,
        "game_name": systems.GAMES[party.game_id].name,
        "nouns": game.nouns,
        "table": seating.table.id,
        "party": f"{party.name} · {seating.table.name}" if is_one_of_several else party.name,
        "party_summary": seating.summary,
        "kinds": [
            {"key": kind.key, "label": kind.label, "quick_starts": list(kind.quick_starts)}
            for kind in game.scenes
        ],
        "has_library": game.bestiary is not None,
        "offers_pack": offers_pack,
        "has_pack": offers_pack and has_pack(request.workspace, party.game_id),
        "open_runs": [_run_row(head) for head in open_runs],
    }


def show(request: Request, focus: Args) -> View:
    """The view of the request's route."""
    screen, shell = request.route["screen"], _shell(request)
    body: object
    try:
        if screen not in _SCREENS:
            raise GoneError("There is no such page.")
        body = _SCREENS[screen](request, focus)
    except NoPartyError:
        screen, body = "welcome", welcome_view()
    except (GoneError, UnreadableError) as error:
        trouble: Trouble = {
            "message": error.message,
            "can_save": error.code != "gone",
            "can_erase": error.code == "unreadable",
        }
        screen, body = "trouble", trouble
    seen = request.workspace.seen
    return {"route": request.route, "screen": screen, "shell": shell, "body": body, "seen": seen}
