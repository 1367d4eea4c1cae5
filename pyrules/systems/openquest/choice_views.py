"""What each choice is worth: one character's roles, and the best plan for all."""

from dataclasses import replace
from typing import TypedDict

from pyrules.core.jobs import Job
from pyrules.core.views import Chance, Tone, chance
from pyrules.core.wording import capital, percent
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.forms import Cell, cell, skill_words
from pyrules.systems.openquest.lineups import declared_odds, team_lineup, team_odds
from pyrules.systems.openquest.odds import Odds
from pyrules.systems.openquest.odds_views import grade_chances, points
from pyrules.systems.openquest.plans import planning
from pyrules.systems.openquest.skill_tests import Declaration, TeamworkTest, modifier_of
from pyrules.systems.openquest.teamwork_play import TeamworkPlay
from pyrules.systems.openquest.teamwork_views import Node, diagram
from pyrules.systems.openquest.tools import with_declaration


class Option(TypedDict):
    """One thing that a character could declare. `worth` is its change to the chance of success."""

    said: Declaration
    label: str
    detail: str
    worth: str
    tone: Tone
    objection: str
    can_overrule: bool
    is_current: bool
    cell: Cell | None


class OptionsView(TypedDict):
    """A character's roles, each against sitting out, and assists on top of their present role."""

    member: str
    cell: Cell
    passes: str
    roles: list[Option]
    extras: list[Option]


class PlanRow(TypedDict):
    """One character's part in a plan. `aside` is what an idle one would add by cooperating."""

    name: str
    role: str
    aside: str


class PlanView(TypedDict):
    """The best plan."""

    lead: str
    declarations: list[Declaration]
    passes: Chance
    gain: str
    grades: list[Chance]
    diagram: list[Node]
    rows: list[PlanRow]
    is_exact: bool


def _extremes(odds: Odds, before: Odds) -> str:
    changes = {"critical": odds.critical - before.critical, "fumble": odds.fumble - before.fumble}
    return ", ".join(f"{grade} {points(change)}" for grade, change in changes.items() if change)


def role_options(test: TeamworkTest, group: Party, member: str) -> Job[OptionsView]:
    """Everything that a character could declare, with what it would add or cost."""
    character, current = group.member(member), test.declared(member)
    difficulty, lineup = modifier_of(test.difficulty, group.rules), team_lineup(test, group)
    rollers = [each for each in lineup.parts if each.duty != "assist" and each.member != member]

    def options(choices: list[tuple[str, Declaration]]) -> Job[list[Option]]:
        """Each choice against the first."""
        before = declared_odds(with_declaration(test, group, choices[0][1]), group)
        made: list[Option] = []
        for label, said in choices:
            parts, objections = team_lineup(with_declaration(test, group, said), group)
            objection, odds = objections.get(member), team_odds(parts, difficulty, group.rules)
            change = odds.success_or_critical - before.success_or_critical
            helped = next((each.assists for each in parts if each.member == member), "")
            is_spare = helped and sum(each.assists == helped for each in parts) > 1
            detail = "only a stand-in for the first assistant" if is_spare else ""
            is_blocked = objection is not None and objection.can_overrule
            has_cell = said.skill not in ("", test.skill) and not (said.assists or is_blocked)
            made.append(
                {
                    "said": said,
                    "label": label,
                    "detail": "" if objection else capital(_extremes(odds, before) or detail),
                    "worth": "" if objection else points(change),
                    "tone": "good" if change > 0 else "bad" if change < 0 else "plain",
                    "objection": objection.reason if objection else "",
                    "can_overrule": is_blocked,
                    "is_current": current is not None
                    and said == replace(current, is_overruled=said.is_overruled),
                    "cell": cell(test, character, said.skill) if has_cell else None,
                }
            )
            yield 0
        return made

    roles = [("Sit out", Declaration(member, "sit_out"))]
    for each in rollers:
        assists = "" if each.duty == "lead" else each.member
        said = Declaration(member, "assist", assists=assists)
        roles.append((f"Assist {group.member(each.member).name}", said))
    roles.append(("Cooperate", Declaration(member, "cooperate")))
    roles += [
        (f"Collaborate with {each.skill}", Declaration(member, "collaborate", each.skill))
        for each in test.accepted_skills
    ]
    extras = []
    if current and current.role in ("collaborate", "cooperate"):
        extras = [
            (f"Also assist {group.member(each.member).name}", replace(current, assists=each.member))
            for each in rollers
            if each.duty not in ("lead", current.role)
        ]
        extras = extras and [("Assist nobody", replace(current, assists="")), *extras]
    return {
        "member": member,
        "cell": cell(test, character, test.skill),
        "passes": percent(declared_odds(test, group).success_or_critical),
        "roles": (yield from options(roles)),
        "extras": (yield from options(extras)) if extras else [],
    }


def best_plan(test: TeamworkTest, group: Party, choose_lead: bool = False) -> Job[PlanView]:
    """The best plan, and what each idle character would add by cooperating."""
    plan = yield from planning(test, group, choose_lead)
    play, rows = TeamworkPlay.start(plan.test, group), list[PlanRow]()
    skills = {each.member: each.skill for each in play.parts}
    for hero in sorted(group.heroes, key=lambda each: each.id != plan.test.lead):
        aside = skill_words(test, hero, skills[hero.id]) if skills.get(hero.id) else ""
        if hero.id not in skills:
            joined = with_declaration(plan.test, group, Declaration(hero.id, "cooperate"))
            objection = team_lineup(joined, group).objections.get(hero.id)
            effect = _extremes(declared_odds(joined, group), plan.odds) or "no change"
            aside = objection.reason if objection else f"By cooperating: {effect}"
            yield 1
        rows.append({"name": hero.name, "role": play.role(hero.id), "aside": aside})
    gain = plan.odds.success_or_critical - declared_odds(test, group).success_or_critical
    return {
        "lead": plan.test.lead,
        "declarations": list(plan.test.declarations),
        "passes": chance("Success or better", "good", plan.odds.success_or_critical),
        "gain": f"{points(gain)} on what is declared" if gain else "No gain on what is declared",
        "grades": grade_chances(plan.odds),
        "diagram": diagram(play),
        "rows": rows,
        "is_exact": plan.is_exact,
    }


def run_role_options(play: TeamworkPlay, member: str) -> Job[OptionsView]:
    """`role_options` in a run."""
    return role_options(play.setup, play.cast, member)


def run_best_plan(play: TeamworkPlay, choose_lead: bool = False) -> Job[PlanView]:
    """`best_plan` in a run."""
    return best_plan(play.setup, play.cast, choose_lead)
