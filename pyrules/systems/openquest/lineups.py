"""Who does what in a test, once everything that is not allowed has been left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pyrules.systems.openquest.characters import Character, HouseRules, Party
from pyrules.systems.openquest.odds import Odds, Roller, teamwork_odds
from pyrules.systems.openquest.rolls import Grade
from pyrules.systems.openquest.skill_tests import (
    Complement,
    ComplementaryTest,
    Declaration,
    SkillTest,
    TeamworkTest,
    is_same,
    modifier_of,
)

LEAST_TO_HELP = 25
Duty = Literal["lead", "assist", "collaborate", "cooperate", "complement"]


@dataclass(frozen=True)
class Part:
    """One character's part. `modifier` is a collaborator's own; `assists` is a character's id."""

    member: str
    duty: Duty
    skill: str = ""
    percent: int = 0
    modifier: int = 0
    assists: str = ""

    @property
    def key(self) -> str:
        """Its name in a run. Only with complements can one character have several parts."""
        return f"{self.member}/{self.skill}" if self.duty == "complement" else self.member


class Objection(NamedTuple):
    """Why something is not allowed."""

    reason: str
    can_overrule: bool = True


class Lineup(NamedTuple):
    """The parts that count, the lead's first, and the objections by character."""

    parts: tuple[Part, ...]
    objections: Mapping[str, Objection]


def lead_part(test: SkillTest, group: Party) -> Part:
    """The part of whoever makes the test."""
    lead = test.leader(group)
    return Part(lead.id, "lead", test.skill, test.lead_percent(lead))


def _unknown(character: Character, skill: str, can_overrule: bool = False) -> Objection:
    return Objection(f"{character.name}'s {skill} is not known. Type it in.", can_overrule)


def _too_low(test: SkillTest, character: Character, skill: str, verb: str) -> Objection | None:
    percent = test.percent(character, skill)
    if percent is None:
        return _unknown(character, skill, can_overrule=verb == "assist")
    if percent >= LEAST_TO_HELP:
        return None
    return Objection(
        f"{character.name} has {skill} {percent}%, and needs {LEAST_TO_HELP}% to {verb}."
    )


def _to_collaborating(
    test: TeamworkTest, group: Party, said: Declaration, parts: Mapping[str, Part]
) -> Objection | None:
    character = group.member(said.member)
    if not said.skill:
        return Objection("A collaborator needs a skill.", can_overrule=False)
    if test.percent(character, said.skill) is None:
        return _unknown(character, said.skill)
    for rival in parts.values():
        if rival.duty == "collaborate" and is_same(rival.skill, said.skill):
            return Objection(
                f"{group.member(rival.member).name} already collaborates with {rival.skill}."
                " Each collaborator needs a different skill."
            )
    if not test.accepted(said.skill):
        return Objection(f"{said.skill} has not been accepted as relevant.")
    return None


def _to_assisting(
    test: TeamworkTest, group: Party, said: Declaration, helped: Part | None
) -> Objection | None:
    if helped is None or helped.duty == "assist":
        name = group.member(said.assists).name if group.has(said.assists) else "That character"
        return Objection(f"{name} is not rolling, so cannot be assisted.", can_overrule=False)
    if said.role != "assist" and helped.duty in ("lead", said.role):
        return Objection(
            "A collaborator can also assist only a cooperator, and a cooperator a collaborator.",
            can_overrule=False,
        )
    return _too_low(test, group.member(said.member), helped.skill, "assist")


def team_lineup(test: TeamworkTest, group: Party) -> Lineup:
    """The declarations that count. Of two collaborators on one skill, the earlier does."""
    lead = lead_part(test, group)
    parts, objections = {lead.member: lead}, {}
    present = {each.id: each for each in group.heroes if each.id != lead.member}
    declarations = [each for each in test.declarations if each.member in present]

    def stands(said: Declaration, objection: Objection | None) -> bool:
        if objection and not (said.is_overruled and objection.can_overrule):
            objections[said.member] = objection
        return said.member not in objections

    for said in declarations:
        character = present[said.member]
        if said.role == "cooperate":
            if stands(said, _too_low(test, character, test.skill, "cooperate")):
                percent = test.lead_percent(character)
                parts[said.member] = Part(said.member, "cooperate", test.skill, percent)
        elif said.role == "collaborate" and stands(
            said, _to_collaborating(test, group, said, parts)
        ):
            accepted, percent = test.accepted(said.skill), test.percent(character, said.skill) or 0
            modifier = modifier_of(accepted.modifier, group.rules) if accepted else 0
            parts[said.member] = Part(said.member, "collaborate", said.skill, percent, modifier)
    for said in declarations:
        if said.role == "assist" or (said.assists and said.member in parts):
            helped = said.assists or lead.member
            if stands(said, _to_assisting(test, group, said, parts.get(helped))):
                own = parts.get(said.member) or Part(said.member, "assist")
                parts[said.member] = replace(own, assists=helped)
    return Lineup(tuple(parts.values()), objections)


def team_odds(
    parts: Sequence[Part],
    difficulty: int,
    rules: HouseRules,
    grades: Mapping[str, Grade] | None = None,
) -> Odds:
    """The odds of these parts, given the grades of those who have rolled."""
    assisted, known = {each.assists for each in parts}, grades or {}

    def rollers(duty: Duty) -> list[Roller]:
        return [
            Roller(each.percent, each.member in assisted, each.modifier, known.get(each.key))
            for each in parts
            if each.duty == duty
        ]

    return teamwork_odds(
        rollers("lead")[0], rollers("collaborate"), rollers("cooperate"), difficulty, rules
    )


def declared_odds(test: TeamworkTest, group: Party) -> Odds:
    """The odds of a teamwork test as it has been declared."""
    difficulty = modifier_of(test.difficulty, group.rules)
    return team_odds(team_lineup(test, group).parts, difficulty, group.rules)


def complement_objection(test: ComplementaryTest, group: Party, at: int) -> Objection | None:
    """Why the complement at this position does not count."""
    each: Complement = test.complements[at]
    if not group.has(each.member):
        return Objection("That character is not at the table.", can_overrule=False)
    character = group.member(each.member)
    if is_same(each.skill, test.skill) and character.id == test.leader(group).id:
        reason = f"{character.name} leads with {test.skill}, so needs another skill to complement."
        return Objection(reason, can_overrule=False)
    if any(e.member == each.member and is_same(e.skill, each.skill) for e in test.complements[:at]):
        reason = f"{character.name} already brings in {each.skill}."
        return Objection(reason, can_overrule=False)
    return _unknown(character, each.skill) if test.percent(character, each.skill) is None else None


def complement_parts(test: ComplementaryTest, group: Party) -> dict[int, Part]:
    """The complements that count, by position."""
    return {
        at: Part(
            each.member,
            "complement",
            each.skill,
            test.percent(group.member(each.member), each.skill) or 0,
        )
        for at, each in enumerate(test.complements)
        if not complement_objection(test, group, at)
    }
