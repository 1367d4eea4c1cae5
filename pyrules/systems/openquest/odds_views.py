"""The odds as things stand, beside the other ways of making the test."""

from dataclasses import replace
from fractions import Fraction
from typing import TypedDict

from pyrules.core.jobs import Job
from pyrules.core.views import Chance, Figure, Rule, chance, figure
from pyrules.core.wording import counted, listed, percent, signed
from pyrules.systems.openquest import reference
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.complementary_play import ComplementaryPlay
from pyrules.systems.openquest.lineups import team_odds
from pyrules.systems.openquest.odds import Odds, Roller, everyone_rolls, spread_of, teamwork_odds
from pyrules.systems.openquest.plays import play_of
from pyrules.systems.openquest.rolls import GRADES, TONES
from pyrules.systems.openquest.skill_play import AnyPlay
from pyrules.systems.openquest.skill_tests import SkillTest
from pyrules.systems.openquest.teamwork_play import TeamworkPlay
from pyrules.systems.openquest.tools import best_order


class Note(TypedDict):
    """Something that the referee should know about the declarations."""

    text: str
    is_warning: bool


class OddsView(TypedDict):
    """The odds. `alone` is `None` when nobody helps; `better_order` is empty when there is none."""

    passes: Chance
    grades: list[Chance]
    alone: Chance | None
    alone_grades: list[Chance]
    figures: list[Figure]
    comparison: list[Chance]
    comparison_note: str
    notes: list[Note]
    better_order: str


def grade_chances(odds: Odds) -> list[Chance]:
    """The four grades, best first."""
    pairs = reversed(list(zip(GRADES, odds, strict=True)))
    return [chance(grade.capitalize(), TONES[grade], value) for grade, value in pairs]


def points(change: Fraction) -> str:
    """A change of chance in percentage points. Only no change at all reads as 0."""
    tenths = round(abs(change) * 1000)
    size = f"{tenths / 10:g}" if tenths else "<0.1"
    return f"{'+' if change > 0 else '−'}{size}" if change else "0"


def _team_notes(play: TeamworkPlay, odds: Odds) -> Job[list[Note]]:
    parts, notes = play.parts, list[Note]()
    for part in parts if not play.is_locked else ():
        if part.duty == "collaborate":
            # Their assist, if they make one, is another matter.
            rest = [replace(e, duty="assist") if e is part else e for e in parts]
            without = team_odds(rest, play.difficulty, play.rules).success_or_critical
            if without > odds.success_or_critical:
                cost = points(without - odds.success_or_critical).lstrip("+")
                text = f"{play.name(part.member)}'s {part.skill} lowers the chance of success"
                notes.append({"text": f"{text} by {cost} points.", "is_warning": True})
            yield 0
    if any(each.duty == "cooperate" for each in parts):
        text = "Cooperating never changes the chance of success, only of a critical or a fumble."
        notes.append({"text": text, "is_warning": False})
    helped = [each.assists for each in parts if each.assists]
    if doubled := [play.name(each) for each in dict.fromkeys(helped) if helped.count(each) > 1]:
        text = f"A second assistant for {listed(doubled)} adds nothing, unless one is prevented."
        notes.append({"text": text, "is_warning": False})
    return notes


def _working(play: AnyPlay) -> tuple[list[str], list[Rule]]:
    lines = [f"{play.name(e.member)}: {play.arithmetic(e)}" for e in play.parts if e.skill]
    if isinstance(play, ComplementaryPlay):
        return lines, reference.COMPLEMENTS
    if not isinstance(play, TeamworkPlay):
        return lines, reference.ROLL
    to_roll = [e for e in play.parts if e.duty == "collaborate" and e.key not in play.rolls]
    spread = spread_of((Roller(e.percent, modifier=play.modifier(e)) for e in to_roll), play.rules)
    whole = sum(spread.counts)
    likely = [
        f"{signed(bonus)} ({percent(Fraction(count, whole))})"
        for bonus, count in zip(spread.bonuses, spread.counts, strict=True)
        if count * 200 >= whole
    ]
    if to_roll:
        lines.append(f"Likely totals from the collaborators: {', '.join(likely)}")
    return lines, [*reference.ASSIST, *reference.COLLABORATE, *reference.COOPERATE]


def run_odds(play: AnyPlay) -> Job[OddsView]:
    """The odds, given the rolls so far."""
    test, odds = play.setup, play.odds()
    passes = odds.success_or_critical
    alone = teamwork_odds(Roller(play.lead.percent), difficulty=play.difficulty, rules=play.rules)
    known = [test.percent(each, test.skill) for each in play.cast.heroes]
    skills = [each for each in known if each is not None] or [play.lead.percent]
    any_one, every_one = everyone_rolls(skills, play.difficulty, play.rules)
    left_out = len(known) - len(skills)
    yield 0
    notes = (yield from _team_notes(play, odds)) if isinstance(play, TeamworkPlay) else []
    better_order = ""
    if isinstance(play, ComplementaryPlay) and not play.is_locked:
        best = play.amended(best_order(play.setup, play.cast)).odds()
        if best != odds:
            gain = points(best.success_or_critical - passes)
            better_order = f"Highest skill first: {percent(best.success_or_critical)} ({gain})."
    lines, rules = _working(play)
    is_helped = len(play.parts) > 1
    return {
        "passes": chance("Success or better", "good", passes),
        "grades": grade_chances(odds),
        "alone": chance("Lead alone", "plain", alone.success_or_critical) if is_helped else None,
        "alone_grades": grade_chances(alone),
        "figures": [figure("Chance", percent(passes), [*lines, f"Exactly {passes}"], rules)],
        "comparison": [
            chance("This test", "good", passes),
            chance("Lead alone", "plain", alone.success_or_critical),
            chance("All roll, one success is enough", "plain", any_one),
            chance("All roll, all must pass", "plain", every_one),
        ],
        "comparison_note": f"“All” is {counted(len(skills), 'character')} testing {test.skill}"
        + (f", without {left_out} whose skill is not known." if left_out else "."),
        "notes": notes,
        "better_order": better_order,
    }


def odds(test: SkillTest, group: Party) -> Job[OddsView]:
    """The odds before anyone rolls."""
    return run_odds(play_of(test, group))
