"""The best plan for a party, as declarations."""

from typing import NamedTuple

from pyrules.core.jobs import Job, finish
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.lineups import declared_odds
from pyrules.systems.openquest.odds import Odds
from pyrules.systems.openquest.search import Problem, search
from pyrules.systems.openquest.skill_tests import Declaration, TeamworkTest, modifier_of
from pyrules.systems.openquest.tools import use_plan

ALWAYS_EXACT = 6
"""Up to this many characters and relevant skills, the search is never cut short."""
EFFORT = 2_500_000


class Plan(NamedTuple):
    """A test with everybody's role declared. It `is_exact` when no better plan can exist."""

    test: TeamworkTest
    odds: Odds
    is_exact: bool


def planning(
    test: TeamworkTest, group: Party, choose_lead: bool = False, effort: int | None = EFFORT
) -> Job[Plan]:
    """`best_plan`, as a job."""
    heroes, skills, rules = group.require_heroes(), test.accepted_skills, group.rules
    tested = [test.percent(each, test.skill) for each in heroes]
    given = heroes.index(test.leader(group))
    others = [at for at, percent in enumerate(tested) if choose_lead and percent is not None]
    others.sort(key=lambda at: -(tested[at] or 0))
    problem = Problem(
        leads={at: test.lead_percent(heroes[at]) for at in (given, *others)},
        tested=tested,
        relevant=[[test.percent(hero, each.skill) for hero in heroes] for each in skills],
        modifiers=[modifier_of(each.modifier, rules) for each in skills],
        difficulty=modifier_of(test.difficulty, rules),
        rules=rules,
    )
    is_small = max(len(heroes), len(skills)) <= ALWAYS_EXACT
    found = yield from search(problem, None if is_small else effort)
    collaborators = {each.character: skills[each.skill].skill for each in found.collaborators}

    def declaration(at: int) -> Declaration:
        if at in collaborators:
            return Declaration(heroes[at].id, "collaborate", collaborators[at])
        if at not in found.assistants:
            return Declaration(heroes[at].id, "sit_out")
        helped = found.assistants[at]
        assists = "" if helped == found.lead else heroes[helped].id
        return Declaration(heroes[at].id, "assist", assists=assists)

    declarations = tuple(declaration(at) for at in range(len(heroes)) if at != found.lead)
    planned = use_plan(test, heroes[found.lead].id, declarations)
    return Plan(planned, declared_odds(planned, group), found.is_exact)


def best_plan(
    test: TeamworkTest, group: Party, choose_lead: bool = False, effort: int | None = EFFORT
) -> Plan:
    """The roles with the highest chance of success or better, and then the fewest people.

    Earlier declarations are ignored. Past 6 characters or 6 relevant skills the search stops
    after `effort` units of work, or never with `None`.
    """
    return finish(planning(test, group, choose_lead, effort))
