"""Changes to the library."""

import json
from collections.abc import Iterable
from dataclasses import replace

from pyrules import systems
from pyrules.api.request import Args, Request, named
from pyrules.api.scene_actions import open_new
from pyrules.core.bestiary import Beast
from pyrules.core.errors import InvalidInputError
from pyrules.core.findings import Findings
from pyrules.core.game import Game
from pyrules.core.wording import counted, first_free
from pyrules.documents.library import library_of, pack_entries
from pyrules.documents.records import CreatureRecord, PackRecord, creature_shelf, pack_shelf


def new_creature(request: Request, like: str = "") -> None:
    """A creature of the user's own: blank, or a copy of one in the library."""
    party = request.seating().party
    game_id = party.game_id
    if like:
        creature = library_of(request.workspace, game_id).creature(like)
    else:
        taken = [head["name"] for head in request.workspace.shelf(creature_shelf(game_id))]
        creature = party.game.require_bestiary().creature(name=first_free("Creature", taken))
    record = CreatureRecord(id=request.new_id(), game_id=game_id, name="", creature=creature)
    open_new(request, record)


def creature_tool(request: Request, name: str, args: Args) -> None:
    """Apply one of the bestiary's tools to the open creature."""
    record = request.workspace.get(CreatureRecord, request.route["id"])
    tool = named(record.game.require_bestiary().tools, name)
    request.workspace.put(replace(record, creature=request.invoke(tool, [record.creature], args)))


def read_pack(game: Game, text: str | bytes) -> Findings:
    """The creatures of a downloaded or picked bestiary; an error when it has none."""
    try:
        found = game.read_json(json.loads(text))
    except (json.JSONDecodeError, UnicodeError, RecursionError):
        if text.lstrip()[:1] in ("<", b"<"):
            raise InvalidInputError(
                "That was a web page, not the bestiary. If this Wi-Fi wants you to sign in,"
                " do that and try again."
            ) from None
        raise InvalidInputError("That is not the bestiary: it is cut short, or not JSON.") from None
    if not found or not found.creatures:
        cause = f" {found.skipped[0]}" if found and found.skipped else ""
        raise InvalidInputError(f"That is not the bestiary: it has no stat blocks.{cause}")
    return found


def remove_pack(request: Request, game: str) -> None:
    """Erase a game's official bestiary. Encounters keep their own copies of its creatures."""
    for head in request.workspace.shelf(pack_shelf(game)):
        request.workspace.erase(head["id"])


def replace_pack(request: Request, game: str, creatures: Iterable[Beast]) -> None:
    """Make these a game's official bestiary, in place of any other."""
    remove_pack(request, game)
    entries = pack_entries(systems.game(game).require_bestiary(), creatures)
    request.workspace.add(
        PackRecord(id=request.new_id(), game_id=game, name="Official bestiary", entries=entries)
    )
    request.can_undo = False


def store_pack(request: Request, game: str, text: str) -> None:
    """Store a file of stat blocks as a game's official bestiary."""
    request.workspace.want(shelves=[pack_shelf(game)])
    found = read_pack(request.seating(game).party.game, text)
    replace_pack(request, game, found.creatures)
    left_out = f" {len(found.skipped)} left out. {found.skipped[0]}" if found.skipped else ""
    stored = counted(len(found.creatures), "stat block")
    request.notice = f"{stored} stored for offline use.{left_out}"


ACTIONS = (new_creature, creature_tool, store_pack, remove_pack)
