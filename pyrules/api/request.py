"""One request from a screen, and calling the rules with what it sent."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypedDict, TypeVar

from pyrules.core.dice import Luck
from pyrules.core.errors import InvalidInputError, RulesError
from pyrules.core.fields import hints_of
from pyrules.core.wording import quoted
from pyrules.documents.codec import read_value
from pyrules.documents.library import library_of
from pyrules.documents.records import Desk, RunRecord, TableRecord
from pyrules.documents.seating import Seating
from pyrules.documents.workspace import Workspace

T = TypeVar("T")
Args = Mapping[str, Any]


class Route(TypedDict):
    """A screen, and the record that it shows, if any."""

    screen: str
    id: str


class NoPartyError(RulesError):
    """There is no party yet."""

    code = "no_party"


def system_luck() -> Luck:
    """The system's entropy, which a restored memory snapshot cannot repeat."""
    from random import SystemRandom

    return SystemRandom()


def named(functions: Sequence[Callable[..., T]], name: str) -> Callable[..., T]:
    """The function that a screen asked for."""
    for function in functions:
        if function.__name__ == name:
            return function
    raise InvalidInputError(f"This screen cannot {quoted(name)}.")


class Request:
    """The workspace and the route, and what an action leaves for the reply."""

    def __init__(self, workspace: Workspace, route: Route) -> None:
        self.workspace, self.route = workspace, route
        self.new_id = workspace.new_id
        self.notice = ""
        self.can_undo = True

    def go(self, screen: str, record_id: str = "") -> None:
        """Answer with another screen."""
        self.route = {"screen": screen, "id": record_id}

    def seating(self, game_id: str = "") -> Seating:
        """The table in use; failing that, the latest that opens. It plays `game_id`, if given."""
        self.workspace.want([Desk.ID], [TableRecord.KIND])
        try:
            in_use = self.workspace.get(Desk, Desk.ID).table
        except RulesError:
            in_use = ""
        heads = sorted(self.workspace.shelf(TableRecord.KIND), key=lambda h: h["id"] != in_use)
        for head in heads:
            if game_id in ("", head["card"]["game"]):
                self.workspace.want([head["id"], head["card"]["party"]])
                try:
                    return Seating.at(self.workspace, head["id"])
                except RulesError:
                    continue
        raise NoPartyError("Start a party for this game first.")

    def seating_to_change(self) -> Seating:
        """The table in use or, on a run's screen, the run's own, whose cursor does the undoing."""
        if self.route["screen"] != "run":
            return self.seating()
        run = self.workspace.get(RunRecord, self.route["id"])
        self.can_undo = False
        return Seating.at(self.workspace, run.table)

    @cached_property
    def luck(self) -> Luck:
        """Where this request's dice come from."""
        return system_luck()

    def invoke(
        self,
        function: Callable[..., T],
        subject: Sequence[object],
        args: Args,
        seating: Seating | None = None,
        group: object = None,
    ) -> T:
        """Call `function(*subject, ...)`, filling the other parameters by name."""
        given: dict[str, Callable[[], object]] = {
            "luck": lambda: self.luck,
            "new_id": lambda: self.new_id,
        }
        if seating:
            given["group"] = lambda: group or seating.group
            given["party_now"] = lambda: seating.group
            given["library"] = lambda: library_of(self.workspace, seating.party.game_id)
        code = function.__code__
        names = code.co_varnames[len(subject) : code.co_argcount + code.co_kwonlyargcount]
        values = {name: given[name]() for name in names if name in given}
        for name, data in args.items():
            if name not in names or name in given:
                raise InvalidInputError(f"{function.__name__} takes no {quoted(name)}.", name)
            hint = hints_of(function)[name]
            # Arguments for another function are read when it is invoked.
            values[name] = data if hint == Args else read_value(name, hint, data)
        return function(*subject, **values)
