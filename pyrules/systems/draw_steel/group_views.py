"""The views of single tests and group tests."""

from fractions import Fraction

from pyrules.core.planning import Section, section
from pyrules.core.player_view import PlayerView, player_view
from pyrules.core.roll_call import RollCallView
from pyrules.core.views import (
    Chance,
    Choice,
    Figure,
    Summary,
    Tone,
    chance,
    choices,
    figure,
    rule_line,
)
from pyrules.core.wording import percent, signed
from pyrules.systems.draw_steel import reference
from pyrules.systems.draw_steel.forms import RollForm, roll_form
from pyrules.systems.draw_steel.group_play import GroupPlay
from pyrules.systems.draw_steel.group_tests import (
    GroupTest,
    at_least_half,
    more_than_half,
    odds_of_ways,
)
from pyrules.systems.draw_steel.heroes import Hero, Party
from pyrules.systems.draw_steel.power_roll import TIER_NAMES, tier_chances
from pyrules.systems.draw_steel.rolls import (
    BY_TIER,
    DIFFICULTIES,
    Outcome,
    outcome_chances,
    outcome_name,
    outcome_ways,
    roll_prompt,
    succeeds,
    success_chance,
)
from pyrules.systems.draw_steel.stakes import StakesView, stakes_view

_LOOKS: dict[Outcome, tuple[str, Tone]] = {
    "success_reward": ("Reward", "good"),
    "success": ("Success", "good"),
    "success_consequence": ("Success, consequence", "mixed"),
    "failure": ("Failure", "bad"),
    "failure_consequence": ("Failure, consequence", "bad"),
}


class GroupTestView(RollCallView):
    """A test, prepared or in play. `prompt` asks for the roll of `hero`, or of their `helper`."""

    test: GroupTest
    form: RollForm
    odds: list[Chance]
    alone: dict[str, str]
    helper: str
    helpers: list[Choice]
    stakes: StakesView
    may_take_banes: bool


def _odds(play: GroupPlay, asked: Hero | None) -> list[Chance]:
    """Of this hero's test, or of the group's as things stand."""
    if asked is None:
        return []
    chances: dict[Outcome, Fraction]
    if play.is_single:
        chances = outcome_chances(play.attempt(asked))
    else:
        made = [{roll.outcome: 100} for roll in play.rolls.values()]
        odds = odds_of_ways([*made, *(outcome_ways(play.attempt(h)) for h in play.waiting)])
        chances = {each: getattr(odds, each, Fraction()) for each in _LOOKS}
    return [chance(*look, chances[each]) for each, look in _LOOKS.items() if chances[each]]


def _tiers(test: GroupTest) -> list[str]:
    outcomes = zip(TIER_NAMES, BY_TIER[test.difficulty], strict=True)
    return [f"{tier}: {outcome_name(outcome).lower()}." for tier, outcome in outcomes]


def _single_figures(play: GroupPlay, hero: Hero) -> list[Figure]:
    attempt = play.attempt(hero)
    wins = success_chance(attempt)
    tiers = [f"Tier {at}: {percent(each)}" for at, each in enumerate(tier_chances(attempt), 1)]
    second = f"{percent(wins)} at once, and {percent(wins)} of the other {percent(1 - wins)}"
    return [
        figure("Roll", signed(attempt.modifier), [attempt.formula, *tiers], reference.POWER_ROLLS),
        figure("With a token", percent(wins * (2 - wins)), [second], reference.HERO_TOKENS),
    ]


def _group_figures(play: GroupPlay) -> list[Figure]:
    heroes = len(play.takers)
    lines = [
        f"{at_least_half(heroes)} of {heroes} must succeed.",
        f"{at_least_half(heroes)} rewards make a collective reward.",
        f"On a failure, {more_than_half(heroes)} consequences make a collective consequence.",
    ]
    tally = f"{sum(map(succeeds, play.outcomes))} of {at_least_half(heroes)}"
    return [figure("Successes", tally, lines, reference.GROUP_TESTS)]


def group_run_view(
    play: GroupPlay, hero: str = "", helper: str = "", party_now: Party | None = None
) -> GroupTestView:
    """The test in play, asking for this hero's roll, or their helper's, or else the next one's."""
    test = play.setup
    asked = play.asked(hero or next((each.target for each in play.helps.values()), ""))
    helpers = play.helpers(asked.id) if asked else []
    helping = next((each for each in helpers if each.id == helper), None)
    prompt = roll_prompt(asked.name, play.attempt(asked)) if asked else None
    if helping:
        prompt = roll_prompt(f"{helping.name} assists {asked.name}", play.assist_attempt(helping))
    figures = [figure("Difficulty", test.difficulty.capitalize(), _tiers(test), reference.TESTS)]
    if not play.is_single:
        figures += _group_figures(play)
    elif asked:
        figures += _single_figures(play, asked)
    notes = {h.id: "carries a bane" for h in play.waiting if play.banes_carried(h.id)}
    notes |= {hero: f"gave {each.roll.meaning}" for hero, each in play.helps.items()}
    takers = play.roster(notes | {hero: roll.meaning for hero, roll in play.rolls.items()})
    # The Director adjusts a hero's own roll, so that is what the steppers start from.
    for taker in takers:
        if taker["is_waiting"]:
            taker["attempt"] = play.own_attempt(play.group.member(taker["id"]))
    return {
        "test": test,
        "form": roll_form(play.group),
        "is_single": play.is_single,
        "title": test.title or "A typical test",
        "odds": _odds(play, asked),
        "alone": {each.id: percent(success_chance(play.attempt(each))) for each in play.waiting},
        "figures": figures,
        "takers": takers,
        "hero": asked.id if asked else "",
        "helper": helping.id if helping else "",
        "helpers": choices((each.id, each.name) for each in helpers),
        "prompt": prompt,
        "stakes": stakes_view(play, party_now),
        "may_take_banes": play.may_take_banes,
    }


def group_test_view(test: GroupTest, group: Party, hero: str = "") -> GroupTestView:
    """The test as prepared."""
    return group_run_view(GroupPlay.start(test, group), hero)


def group_test_summary(test: GroupTest, group: Party) -> Summary:
    """The test in a list."""
    play, heroes = GroupPlay.start(test, group), len(group.heroes)
    needs = "One hero" if play.is_single else f"{at_least_half(heroes)} of {heroes} must succeed"
    return {
        "difficulty": test.difficulty.capitalize(),
        "heat": DIFFICULTIES.index(test.difficulty) + 1,
        "detail": " · ".join(filter(None, [test.title, needs])),
    }


def group_player_view(play: GroupPlay) -> PlayerView:
    """Who has rolled which tier. What a tier means would give the difficulty away."""
    tiers = {hero: f"Tier {roll.tier}" for hero, roll in play.rolls.items()}
    headline = play.outcome or play.setup.title or "Make a test"
    return player_view(headline, seats=play.public_seats(tiers))


def group_test_printed(test: GroupTest, group: Party) -> list[Section]:
    """The tiers, each hero's roll, and the rules."""
    play = GroupPlay.start(test, group)
    rules = reference.ASSISTS if play.is_single else reference.GROUP_TESTS
    return [
        section(
            f"{test.difficulty.capitalize()} test",
            [group_test_summary(test, group)["detail"], *_tiers(test)],
        ),
        section("Rolls", [f"{hero.name}: {play.attempt(hero).formula}" for hero in play.takers]),
        section("Rules", map(rule_line, [*reference.POWER_ROLLS[1:], *rules])),
    ]
