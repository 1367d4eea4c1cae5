"""The screens of the three kinds of test. A prepared test is shown as a run that has not begun."""

from typing import Literal, TypedDict

from pyrules.core.dice import RollPrompt
from pyrules.core.views import Figure, Summary, Tone, figure
from pyrules.core.wording import capital, percent, signed
from pyrules.systems.openquest import reference
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.complementary_play import ComplementaryPlay
from pyrules.systems.openquest.forms import (
    Cell,
    SkillForm,
    cell,
    difficulty_label,
    skill_form,
    skill_words,
)
from pyrules.systems.openquest.lineups import Part, complement_objection, team_lineup
from pyrules.systems.openquest.rolls import GRADES, Grade, is_master, target_words, ways_to_roll
from pyrules.systems.openquest.skill_play import AnyPlay, SkillPlay
from pyrules.systems.openquest.skill_tests import (
    DIFFICULTIES,
    ComplementaryTest,
    SkillTest,
    TeamworkTest,
    difficulty_name,
    modifier_of,
)
from pyrules.systems.openquest.teamwork_play import TeamworkPlay, role_words

TONES: dict[Grade, Tone] = {
    "critical": "good",
    "success": "good",
    "failure": "mixed",
    "fumble": "bad",
}


class Candidate(TypedDict):
    """Somebody who could lead."""

    id: str
    name: str
    detail: str
    cell: Cell


class Result(TypedDict):
    """A roll that has been made."""

    text: str
    tone: Tone


class Turn(TypedDict):
    """The roll that is being asked for. A Master has no `prompt`."""

    part: str
    name: str
    arithmetic: str
    prompt: RollPrompt | None


class SkillView(TypedDict):
    """What every kind of test shows. `difficulty` is empty when the modifier has no name."""

    skill: str
    difficulty: str
    modifier: int
    typical: int | None
    has_empty_sheets: bool
    has_typed: bool
    form: SkillForm
    lead: str
    lead_name: str
    lead_skill: str
    is_lead_chosen: bool
    candidates: list[Candidate]
    is_locked: bool
    figures: list[Figure]
    turn: Turn | None
    explanation: list[str]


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
    duty: Literal["lead", "assist", "collaborate", "cooperate", "complement"]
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


def play_of(test: SkillTest, group: Party) -> AnyPlay:
    """Any kind of test, before anything has happened."""
    if isinstance(test, TeamworkTest):
        return TeamworkPlay.start(test, group)
    if isinstance(test, ComplementaryTest):
        return ComplementaryPlay.start(test, group)
    return SkillPlay.start(test, group)


def _result(play: AnyPlay, part: Part | None) -> Result | None:
    roll = play.rolls.get(part.key) if part else None
    if roll is None:
        return None
    face = f"{roll.face}: " if roll.face else ""
    return {"text": f"{face}{roll.grade}".capitalize(), "tone": TONES[roll.grade]}


def _figures(play: AnyPlay) -> list[Figure]:
    lead, rules = play.lead, play.rules
    modifier, standing = play.modifier(lead), [*reference.ROLL, *reference.EDITIONS[rules.edition]]
    counts = zip(GRADES, ways_to_roll(lead.percent, modifier, rules), strict=True)
    faces = ", ".join(f"{grade} {count}" for grade, count in reversed(list(counts)))
    working = [
        play.arithmetic(lead),
        "A Master: a critical with no roll"
        if is_master(lead.percent, modifier, rules)
        else f"Of the 100 faces: {faces}",
    ]
    target = target_words(lead.percent + modifier)
    steps = f"A step is {rules.step} and a big step {rules.big_step}"
    return [
        figure("Lead's target", target, working, standing),
        figure("Difficulty", signed(play.difficulty), [steps], standing[1:]),
    ]


def skill_run_view(play: AnyPlay, part: str = "") -> SkillView:
    """A test in play, asking for this part's roll or else the next one."""
    test, cast = play.setup, play.cast
    asked = min(play.waiting, key=lambda each: each.key != part, default=None)
    return {
        "skill": test.skill,
        "difficulty": difficulty_name(test.difficulty, play.rules) or "",
        "modifier": play.difficulty,
        "typical": test.typical,
        "has_empty_sheets": any(not each.skills for each in cast.heroes),
        "has_typed": any(cast.has(each.member) for each in test.typed),
        "form": skill_form(test, cast),
        "lead": play.lead.member,
        "lead_name": play.name(play.lead.member),
        "lead_skill": _lead_skill(play),
        "is_lead_chosen": cast.has(test.lead),
        "candidates": [
            {
                "id": each.id,
                "name": each.name,
                "detail": skill_words(test, each, test.skill),
                "cell": cell(test, each, test.skill),
            }
            for each in cast.heroes
        ],
        "is_locked": play.is_locked,
        "figures": _figures(play),
        "turn": None
        if asked is None
        else {
            "part": asked.key,
            "name": play.name(asked.member),
            "arithmetic": play.arithmetic(asked),
            "prompt": play.prompt_for(asked),
        },
        "explanation": play.explanation(),
    }


def _lead_skill(play: AnyPlay) -> str:
    is_known = play.setup.rating(play.cast.member(play.lead.member), play.lead.skill)
    return f"{play.lead.percent}%{'' if is_known else ' assumed'}"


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


def teamwork_run_view(play: TeamworkPlay, part: str = "") -> TeamworkView:
    """A teamwork test in play."""
    test, cast, lead = play.setup, play.cast, play.lead.member
    parts = {each.member: each for each in play.declared_parts}
    objections = {} if play.is_locked else team_lineup(test, cast).objections
    waiting = {each.member for each in play.waiting}

    def role(member: str) -> str:
        said, own = test.declared(member), parts.get(member)
        if member == lead:
            return f"Leads · {_lead_skill(play)}"
        if not (said or play.is_locked):
            return "Yet to declare"
        words = role_words(said, cast, lead) if member in objections else play.role(member)
        value = f" · {own.percent}%" if own and own.duty != "assist" else ""
        return capital(words) + value

    return {
        "test": skill_run_view(play, part),
        "seats": [
            {
                "id": each.id,
                "name": each.name,
                "role": role(each.id),
                "warning": objections[each.id].reason if each.id in objections else "",
                "result": _result(play, parts.get(each.id)),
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


def complementary_run_view(play: ComplementaryPlay) -> ComplementaryView:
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
                "result": _result(play, part),
                "is_next": part in play.waiting,
            }
        )
    joined = {play.lead.member, *(each.member for each in test.complements)}
    next_to_join = next((e.id for e in cast.heroes if e.id not in joined), play.lead.member)
    return {"test": skill_run_view(play), "complements": rows, "next_to_join": next_to_join}


def skill_view(test: SkillTest, group: Party) -> SkillView:
    """A plain test as prepared."""
    return skill_run_view(SkillPlay.start(test, group))


def teamwork_view(test: TeamworkTest, group: Party) -> TeamworkView:
    """A teamwork test as prepared."""
    return teamwork_run_view(TeamworkPlay.start(test, group))


def complementary_view(test: ComplementaryTest, group: Party) -> ComplementaryView:
    """A test with complementary skills, as prepared."""
    return complementary_run_view(ComplementaryPlay.start(test, group))


def summary(test: SkillTest, group: Party) -> Summary:
    """A test in a list."""
    play, name = play_of(test, group), difficulty_name(test.difficulty, group.rules)
    chance = percent(play.odds().success_or_critical)
    return {
        "difficulty": difficulty_label(name) if name else signed(play.difficulty),
        "heat": DIFFICULTIES.index(name) if name else None,
        "detail": f"{test.skill} · {play.name(play.lead.member)} leads · {chance} to succeed",
    }
