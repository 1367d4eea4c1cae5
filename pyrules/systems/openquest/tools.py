"""Changes to a test before anybody rolls. Each returns a new test."""

from dataclasses import replace
from typing import Annotated, TypeVar

from pyrules.core.errors import BlockedMoveError, IllegalMoveError, InvalidInputError
from pyrules.core.fields import read_field
from pyrules.systems.openquest.characters import SKILL, SKILL_NAME, Party, Skill
from pyrules.systems.openquest.lineups import (
    complement_objection,
    complement_parts,
    team_lineup,
)
from pyrules.systems.openquest.skill_tests import (
    MODIFIER,
    Complement,
    ComplementaryTest,
    Declaration,
    Difficulty,
    Relevant,
    Role,
    SkillTest,
    TeamworkTest,
    Typed,
    is_same,
)

T = TypeVar("T", bound=SkillTest)


def rate(test: T, group: Party, member: str, skill: Skill, value: int | str) -> T:
    """Type in a character's skill, or an attribute's score. Empty text goes back to the sheet."""
    group.member(member)
    kept = [e for e in test.typed if not (e.member == member and is_same(e.skill, skill))]
    if str(value).strip():
        kept.append(Typed(skill, read_field("value", SKILL, value), member))
    return replace(test, typed=tuple(kept))


def accept(
    test: TeamworkTest, skill: Skill, modifier: Annotated[Difficulty | int, MODIFIER] = "normal"
) -> TeamworkTest:
    """Accept a skill as relevant, or change the modifier of whoever collaborates with it."""
    new, old = Relevant(skill, modifier), test.accepted(SKILL_NAME.read(skill))
    skills = [new if each is old else each for each in test.accepted_skills]
    return replace(test, relevant=(*skills, *([] if old else [new])))


def reject(test: TeamworkTest, skill: Skill) -> TeamworkTest:
    """Strike a skill from the relevant ones."""
    kept = tuple(each for each in test.accepted_skills if not is_same(each.skill, skill))
    return replace(test, relevant=kept)


def with_declaration(test: TeamworkTest, group: Party, said: Declaration) -> TeamworkTest:
    """The test with this declaration, allowed or not. It settles who the lead is."""
    present = {each.id for each in group.heroes} - {said.member}
    others = [each for each in test.declarations if each.member in present]
    return replace(test, lead=test.leader(group).id, declarations=(*others, said))


def declare(
    test: TeamworkTest,
    group: Party,
    member: str,
    role: Role,
    skill: str = "",
    assists: str = "",
    overrule: bool = False,
) -> TeamworkTest:
    """Give a character a role in place of any that they had; see `Declaration`.

    A role that is not allowed raises `BlockedMoveError` if `overrule` would let it through,
    and `IllegalMoveError` if not.
    """
    name, lead = group.member(member).name, test.leader(group).id
    if member == lead:
        raise IllegalMoveError(f"{name} is the lead, and takes no other role.")
    helped = "" if role == "sit_out" or (role == "assist" and assists == lead) else assists
    said = Declaration(member, role, skill if role == "collaborate" else "", helped, overrule)
    changed = with_declaration(test, group, said)
    if objection := team_lineup(changed, group).objections.get(member):
        raise (BlockedMoveError if objection.can_overrule else IllegalMoveError)(objection.reason)
    return changed


def use_plan(test: TeamworkTest, lead: str, declarations: tuple[Declaration, ...]) -> TeamworkTest:
    """Replace the lead and every declaration."""
    return replace(test, lead=lead, declarations=declarations)


def add_complement(
    test: ComplementaryTest, group: Party, member: str, skill: Skill
) -> ComplementaryTest:
    """Bring a skill in, to be rolled last. It counts once its value is known."""
    complements = (*test.complements, Complement(member, skill))
    changed = replace(test, lead=test.leader(group).id, complements=complements)
    is_known = test.percent(group.member(member), skill) is not None
    if is_known and (objection := complement_objection(changed, group, len(test.complements))):
        raise IllegalMoveError(objection.reason)
    return changed


def roll_earlier(test: ComplementaryTest, position: int) -> ComplementaryTest:
    """Swap a complement with the one before it."""
    if not 0 < position < len(test.complements):
        raise InvalidInputError("That complement cannot be rolled any earlier.", "position")
    order = list(test.complements)
    order.insert(position - 1, order.pop(position))
    return replace(test, complements=tuple(order))


def best_order(test: ComplementaryTest, group: Party) -> ComplementaryTest:
    """The highest skill first, which makes every number of bonuses as likely as it can be."""
    parts = complement_parts(test, group)
    positions = range(len(test.complements))
    order = sorted(positions, key=lambda at: -parts[at].percent if at in parts else 1)
    return replace(test, complements=tuple(test.complements[at] for at in order))
