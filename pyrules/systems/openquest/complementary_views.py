"""The screen of a test with complementary skills."""

from typing import TypedDict

from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.complementary_play import ComplementaryPlay
from pyrules.systems.openquest.forms import (
    Cell,
    cell,
    skill_words,
)
from pyrules.systems.openquest.lineups import Part, complement_objection
from pyrules.systems.openquest.skill_tests import (
    ComplementaryTest,
)
from pyrules.systems.openquest.skill_views import Result, SkillView, result_of, skill_run_view


class ComplementRow(TypedDict):
    """One complement. It has no `cell` once locked, or when its character is away."""

    name: str
    detail: str
    warning: str
    cell: Cell | None
    result: Result | None
    is_next: bool


class ComplementaryView(TypedDict):
    """A test with complementary skills."""

    test: SkillView
    complements: list[ComplementRow]
    next_to_join: str


def complementary_run_view(
    play: ComplementaryPlay, party_now: Party | None = None
) -> ComplementaryView:
    """A test with complementary skills, in play."""
    test, cast, rows = play.setup, play.cast, list[ComplementRow]()
    for at, each in enumerate(test.complements):
        character = cast.member(each.member) if cast.has(each.member) else None
        objection = complement_objection(test, cast, at)
        part = None if objection else play.part(Part(each.member, "complement", each.skill).key)
        is_cut_off = part and part.key not in play.rolls and part not in play.to_come
        detail = skill_words(test, character, each.skill) if character else each.skill
        rows.append(
            {
                "name": character.name if character else "Somebody absent",
                "detail": f"{detail} · never rolled" if is_cut_off else detail,
                "warning": objection.reason if objection else "",
                "cell": cell(test, character, each.skill)
                if character and not play.is_locked
                else None,
                "result": result_of(play, part),
                "is_next": part in play.waiting,
            }
        )
    joined = {play.lead.member, *(each.member for each in test.complements)}
    next_to_join = next((e.id for e in cast.heroes if e.id not in joined), play.lead.member)
    return {
        "test": skill_run_view(play, "", party_now),
        "complements": rows,
        "next_to_join": next_to_join,
    }


def complementary_view(test: ComplementaryTest, group: Party) -> ComplementaryView:
    """A test with complementary skills, as prepared."""
    return complementary_run_view(ComplementaryPlay.start(test, group))
