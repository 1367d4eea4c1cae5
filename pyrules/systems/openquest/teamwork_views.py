"""The screen of a teamwork test."""

from typing import TypedDict

from pyrules.core.wording import capital
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.lineups import Duty, team_lineup
from pyrules.systems.openquest.skill_tests import (
    TeamworkTest,
    modifier_of,
)
from pyrules.systems.openquest.skill_views import (
    Result,
    SkillView,
    lead_skill,
    result_of,
    skill_run_view,
)
from pyrules.systems.openquest.teamwork_play import TeamworkPlay, role_words


class Seat(TypedDict):
    """One character in a teamwork test. `warning` says why a declaration does not count."""

    id: str
    name: str
    role: str
    warning: str
    result: Result | None
    is_idle: bool
    is_waiting: bool
    can_prevent: bool
    is_prevented: bool


class Node(TypedDict):
    """One character in the diagram. `parent` is whom their own role helps."""

    id: str
    name: str
    duty: Duty
    parent: str
    also_assists: str
    is_prevented: bool


class RelevantRow(TypedDict):
    """A relevant skill, and the modifier of whoever collaborates with it."""

    skill: str
    modifier: int


class TeamworkView(TypedDict):
    """A teamwork test. `undeclared` are the ids of those yet to declare, round the table."""

    test: SkillView
    seats: list[Seat]
    diagram: list[Node]
    relevant: list[RelevantRow]
    undeclared: list[str]


def diagram(play: TeamworkPlay) -> list[Node]:
    """Who helps whom, the lead first."""
    lead = play.lead.member
    return [
        {
            "id": each.member,
            "name": play.name(each.member),
            "duty": each.duty,
            "parent": {"lead": "", "assist": each.assists}.get(each.duty, lead),
            "also_assists": "" if each.duty == "assist" else each.assists,
            "is_prevented": each.member in play.prevented,
        }
        for each in play.declared_parts
    ]


def teamwork_run_view(
    play: TeamworkPlay, part: str = "", party_now: Party | None = None
) -> TeamworkView:
    """A teamwork test in play."""
    test, cast, lead = play.setup, play.cast, play.lead.member
    parts = {each.member: each for each in play.declared_parts}
    objections = {} if play.is_locked else team_lineup(test, cast).objections
    waiting = {each.member for each in play.waiting}

    def role(member: str) -> str:
        said, own = test.declared(member), parts.get(member)
        if member == lead:
            return f"Leads · {lead_skill(play)}"
        if not (said or play.is_locked):
            return "Yet to declare"
        words = role_words(said, cast, lead) if member in objections else play.role(member)
        value = f" · {own.percent}%" if own and own.duty != "assist" else ""
        return capital(words) + value

    return {
        "test": skill_run_view(play, part, party_now),
        "seats": [
            {
                "id": each.id,
                "name": each.name,
                "role": role(each.id),
                "warning": objections[each.id].reason if each.id in objections else "",
                "result": result_of(play, parts.get(each.id)),
                "is_idle": each.id not in parts,
                "is_waiting": each.id in waiting,
                "can_prevent": play.can_prevent(each.id),
                "is_prevented": each.id in play.prevented,
            }
            for each in sorted(cast.heroes, key=lambda each: each.id != lead)
        ],
        "diagram": diagram(play),
        "relevant": [
            {"skill": each.skill, "modifier": modifier_of(each.modifier, play.rules)}
            for each in test.accepted_skills
        ],
        "undeclared": [e.id for e in cast.heroes if e.id != lead and not test.declared(e.id)],
    }


def teamwork_view(test: TeamworkTest, group: Party) -> TeamworkView:
    """A teamwork test as prepared."""
    return teamwork_run_view(TeamworkPlay.start(test, group))
