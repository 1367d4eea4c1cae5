"""The odds of a montage: this game's side of the shared turn plans."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from pyrules.core.jobs import finish
from pyrules.core.plan_search import best_plan, everyone_tests
from pyrules.core.turn_plans import Goal, Option, Situation, Turn, plan_odds
from pyrules.core.turn_tests.setup import FAILURE_LIMIT, SUCCESS_LIMIT
from pyrules.core.wording import percent
from pyrules.systems.draw_steel.heroes import Party
from pyrules.systems.draw_steel.montage_drafts import Draft, plain_try
from pyrules.systems.draw_steel.montage_play import MontagePlay
from pyrules.systems.draw_steel.montages import Montage
from pyrules.systems.draw_steel.power_roll import DOUBLE, PowerRoll, tier_chances
from pyrules.systems.draw_steel.rolls import (
    HELP_BY_TIER,
    SKILL_BONUS,
    Attempt,
    Difficulty,
    best_of,
    score_of,
    success_chance,
)

# Plans hash and compare these many thousands of times, so they are plain tuples.
_Test = tuple[Difficulty, int, int, int]
"""The difficulty, bonus, edges and banes."""
_Help = tuple[int, ...]
"""An assist's ways in 100 to reach each tier."""


class MontageOdds(NamedTuple):
    """The chances of the three outcomes. They add up to 1."""

    total_success: Fraction
    partial_success: Fraction
    total_failure: Fraction


@lru_cache(maxsize=256)
def _help(bonus: int, edges: int = 0, banes: int = 0) -> _Help:
    return tuple(int(each * 100) for each in tier_chances(PowerRoll(bonus, edges, banes)))


@lru_cache(maxsize=2048)
def _wins(difficulty: Difficulty, bonus: int, edges: int, banes: int) -> int:
    return int(success_chance(Attempt(bonus, edges, banes, difficulty)) * 100)


@lru_cache(maxsize=4096)
def _chance(test: _Test, helps: tuple[_Help, ...]) -> Fraction:
    difficulty, bonus, *own = test
    ways = {(min(own[0], DOUBLE), min(own[1], DOUBLE)): 1}
    for tiers in helps:
        before, ways = ways, {}
        for (edges, banes), count in before.items():
            for gives, share in zip(HELP_BY_TIER, tiers, strict=True):
                key = min(edges + gives.edges, DOUBLE), min(banes + gives.banes, DOUBLE)
                ways[key] = ways.get(key, 0) + count * share
    wins = sum(count * _wins(difficulty, bonus, *key) for key, count in ways.items())
    return Fraction(wins, 100 ** (len(helps) + 1))


def situation(play: MontagePlay) -> Situation:
    """What is left of a montage. Twists count once they are revealed."""
    typical, heroes = play.setup.typical, {hero.id: hero for hero in play.group.heroes}
    usual = Option("", _help(typical.bonus + SKILL_BONUS))

    @cache
    def assists(helper: str, test: Option) -> list[Option]:
        """With an unspent skill that the obstacle lists (any, if it lists none) but the test's."""
        hero, obstacle = heroes[helper], play.in_play.get(test.key)
        if hero.scores is None:
            return [usual]
        characteristic = best_of(hero, obstacle.characteristics) if obstacle else None
        brings = _help(score_of(hero, characteristic, typical) + SKILL_BONUS)
        return [
            Option("", brings, play.spending(skill), skill)
            for skill in play.unspent(
                hero, (obstacle and obstacle.skills) or play.spare_first(hero)
            )
            if skill.casefold() != test.using.casefold()
        ]

    return Situation(
        play.goal,
        _chance,
        play.rounds_left,
        {key: play.options(hero) for key, hero in heroes.items()},
        (typical.difficulty, typical.bonus + SKILL_BONUS * typical.is_skilled, 0, 0),
        play.uses,
        {
            hero: tuple(tuple(100 * (tier == t) for t in (1, 2, 3)) for tier in tiers)
            for hero in heroes
            if (tiers := play.helps(hero))
        },
        usual,
        assists,
    )


def turn_chances(play: MontagePlay, hero: str, draft: Draft) -> dict[str, str]:
    """A hero's chance at each obstacle, by key, and with the draft, under the empty key."""
    member = play.group.member(hero)
    drafts = {key: plain_try(key) for key in play.in_play} | ({} if draft.target else {"": draft})
    return {key: percent(success_chance(play.attempt(member, d))) for key, d in drafts.items()}


def montage_odds(montage: Montage, group: Party, *, with_assists: bool = False) -> MontageOdds:
    """The exact odds if everyone tests or, `with_assists`, under the best plan found."""
    start = situation(MontagePlay.start(montage, group))
    plan = finish(best_plan(start)) if with_assists else everyone_tests(start)
    return MontageOdds(*plan_odds(start, plan))


def rounds_odds(
    success_limit: int, failure_limit: int, rounds: Sequence[Sequence[PowerRoll | Literal["pass"]]]
) -> MontageOdds:
    """The exact odds of a plan written out turn by turn.

    An `Attempt` is a test. A plain `PowerRoll` is an assist, which helps the next test.
    """

    def turn(roll: PowerRoll | str) -> Turn:
        if isinstance(roll, str):
            return Turn("", "pass")
        parts = roll.bonus, roll.edges, roll.banes
        if isinstance(roll, Attempt) and roll.difficulty:
            return Turn("", "test", Option("", (roll.difficulty, *parts)))
        return Turn("", "assist", Option("", _help(*parts)))

    goal = Goal(
        SUCCESS_LIMIT.read(success_limit),
        FAILURE_LIMIT.read(failure_limit),
        lead=MontagePlay.LEAD,
        partial_at_failure_limit=MontagePlay.PARTIAL_AT_FAILURE_LIMIT,
    )
    plan = [[turn(each) for each in turns] for turns in rounds]
    return MontageOdds(*plan_odds(Situation(goal, _chance), plan))
