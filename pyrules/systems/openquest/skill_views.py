"""What every kind of test shows. A prepared test is shown as a run that has not begun."""

from typing import TypedDict

from pyrules.core.dice import RollPrompt
from pyrules.core.views import Figure, Summary, Tone, figure
from pyrules.core.wording import percent, signed
from pyrules.systems.openquest import reference
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.forms import (
    Cell,
    SkillForm,
    cell,
    difficulty_label,
    skill_form,
    skill_words,
)
from pyrules.systems.openquest.lineups import Part
from pyrules.systems.openquest.plays import play_of
from pyrules.systems.openquest.rolls import GRADES, TONES, is_master, target_words, ways_to_roll
from pyrules.systems.openquest.skill_play import AnyPlay, SkillPlay
from pyrules.systems.openquest.skill_tests import (
    DIFFICULTIES,
    SkillTest,
    difficulty_name,
)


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
    can_keep_typed: bool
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


def result_of(play: AnyPlay, part: Part | None) -> Result | None:
    """A part's roll, once it has been made."""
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


def skill_run_view(play: AnyPlay, part: str = "", party_now: Party | None = None) -> SkillView:
    """A test in play, asking for this part's roll or else the next one."""
    test, cast = play.setup, play.cast
    asked = min(play.waiting, key=lambda each: each.key != part, default=None)
    return {
        "skill": test.skill,
        "difficulty": difficulty_name(test.difficulty, play.rules) or "",
        "modifier": play.difficulty,
        "typical": test.typical,
        "has_empty_sheets": any(not each.skills for each in cast.heroes),
        "can_keep_typed": any(test.learned(each) != each for each in (party_now or cast).heroes),
        "form": skill_form(test, cast),
        "lead": play.lead.member,
        "lead_name": play.name(play.lead.member),
        "lead_skill": lead_skill(play),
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


def lead_skill(play: AnyPlay) -> str:
    """`60%`, saying so where that is only assumed."""
    is_known = play.setup.rating(play.cast.member(play.lead.member), play.lead.skill)
    return f"{play.lead.percent}%{'' if is_known else ' assumed'}"


def skill_view(test: SkillTest, group: Party) -> SkillView:
    """A plain test as prepared."""
    return skill_run_view(SkillPlay.start(test, group))


def summary(test: SkillTest, group: Party) -> Summary:
    """A test in a list."""
    play, name = play_of(test, group), difficulty_name(test.difficulty, group.rules)
    chance = percent(play.odds().success_or_critical)
    return {
        "difficulty": difficulty_label(name) if name else signed(play.difficulty),
        "heat": DIFFICULTIES.index(name) if name else None,
        "detail": f"{test.skill} · {play.name(play.lead.member)} leads · {chance} to succeed",
    }
