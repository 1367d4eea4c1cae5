"""The views of single Tests and Group Tests."""

from fractions import Fraction
from typing import TypedDict

from pyrules.core.roll_call import RollCallView
from pyrules.core.views import (
    Bar,
    Chance,
    Chart,
    Choice,
    Figure,
    Marker,
    Summary,
    Tone,
    chance,
    choices,
    figure,
)
from pyrules.core.wording import counted, percent
from pyrules.systems.mcdm_playtest import reference
from pyrules.systems.mcdm_playtest.forms import RollForm, roll_form
from pyrules.systems.mcdm_playtest.group_play import GroupPlay
from pyrules.systems.mcdm_playtest.group_tests import GroupTest, Result, group_result, odds_of_sums
from pyrules.systems.mcdm_playtest.heroes import Party
from pyrules.systems.mcdm_playtest.rolls import (
    pair_name,
    roll_prompt,
    success_chance,
    ways_to_roll,
)

_TONES: dict[Result, Tone] = {"success": "good", "near_miss": "mixed", "failure": "bad"}


class GroupTestView(RollCallView):
    """A Test, prepared or in play. `near_miss` are those who could fail alone."""

    test: GroupTest
    form: RollForm
    near_miss: list[Choice]


class GroupOddsView(TypedDict):
    """The odds as things stand, their chart, and each hero's chance alone."""

    odds: list[Chance]
    chart: Chart
    alone: dict[str, str]


def _figures(play: GroupPlay) -> list[Figure]:
    tn, heroes = play.tn, len(play.takers)
    figures = [figure("TN", tn, [], reference.TESTS)]
    if heroes > 1 and not play.is_single:
        sums = " + ".join(str(roll.total) for roll in play.rolls.values())
        product = f"TN {tn} × {counted(heroes, 'hero', 'heroes')} = {tn * heroes}"
        edge = f"Group TN {tn * heroes} − TN {tn} = {tn * heroes - tn}"
        figures += [
            figure("Group TN", tn * heroes, [product], reference.GROUP_TESTS[:1]),
            figure("Near miss", f"{tn * heroes - tn}+", [edge], reference.GROUP_TESTS[1:]),
        ]
        if play.rolls:
            figures.append(figure("Sum", play.total, [sums], reference.GROUP_TESTS[:1]))
    return figures


def group_run_view(play: GroupPlay, hero: str = "") -> GroupTestView:
    """The Test in play, asking for this hero's roll or else the next one's."""
    asked = play.asked(hero)
    fails = play.decided and play.decided.fails
    is_undecided = play.result == "near_miss" and not play.decided
    return {
        "test": play.setup,
        "form": roll_form(play.group),
        "is_single": play.is_single,
        "title": pair_name(play.setup.characteristic, play.setup.skill) or "A typical Test",
        "figures": _figures(play),
        "takers": play.roster({fails: "fails"} if fails else {}),
        "hero": asked.id if asked else "",
        "prompt": roll_prompt(asked.name, play.attempt(asked), needs_total=not play.is_single)
        if asked
        else None,
        "near_miss": choices((h.id, h.name) for h in play.lowest) if is_undecided else [],
    }


def group_test_view(test: GroupTest, group: Party, hero: str = "") -> GroupTestView:
    """The Test as prepared."""
    return group_run_view(GroupPlay.start(test, group), hero)


def run_odds(play: GroupPlay, hero: str = "") -> GroupOddsView:
    """The odds, given the results so far."""
    asked = play.asked(hero)
    rolling = [asked] if play.is_single and asked else play.waiting
    heroes = 1 if play.is_single else len(play.takers)
    rest = ways_to_roll([play.attempt(each) for each in rolling])
    ways = {play.total + total: count for total, count in rest.items()}
    odds, whole, tallest = (
        odds_of_sums(ways, play.tn, heroes),
        sum(ways.values()),
        max(ways.values()),
    )
    markers: list[Marker] = [{"at": odds.group_tn, "label": f"Success {odds.group_tn}"}]
    outcomes = [chance("Success", "good", odds.success), chance("Failure", "bad", odds.failure)]
    if heroes > 1:
        edge = odds.group_tn - play.tn
        markers.insert(0, {"at": edge, "label": f"Near miss {edge}"})
        outcomes.insert(1, chance("Near miss", "mixed", odds.near_miss))
    # The far tails would be too low to see, and would squeeze the rest.
    shown = [total for total, count in ways.items() if count * 200 >= tallest]
    ends = [*shown, markers[0]["at"] - 2, odds.group_tn + 1]
    bars: list[Bar] = [
        {
            "total": total,
            "share": float(Fraction(ways.get(total, 0), whole)),
            "tone": _TONES[group_result(total, play.tn, heroes)],
        }
        for total in range(min(ends), max(ends) + 1)
    ]
    return {
        "odds": outcomes,
        "chart": {"bars": bars, "markers": markers},
        "alone": {each.id: percent(success_chance(play.attempt(each))) for each in play.waiting},
    }


def odds(test: GroupTest, group: Party, hero: str = "") -> GroupOddsView:
    """The odds before anyone rolls."""
    return run_odds(GroupPlay.start(test, group), hero)


def group_test_summary(test: GroupTest, group: Party) -> Summary:
    """The Test in a list."""
    play = GroupPlay.start(test, group)
    target = f"TN {play.tn}" if play.is_single else f"Group TN {play.tn * len(play.takers)}"
    pair = pair_name(test.characteristic, test.skill)
    return {
        "difficulty": test.tn.capitalize() if isinstance(test.tn, str) else "",
        "heat": {"easy": 1, "medium": 2, "hard": 3}.get(str(test.tn)),
        "detail": f"{pair} · {target}" if pair else target,
    }
