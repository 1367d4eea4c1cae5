"""A test for the players' eyes, and on paper."""

from pyrules.core.planning import Section, section
from pyrules.core.player_view import PlayerView, player_view, public_seat
from pyrules.core.views import rule_line
from pyrules.core.wording import capital, percent, signed
from pyrules.systems.openquest import reference
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.complementary_play import ComplementaryPlay
from pyrules.systems.openquest.forms import skill_words
from pyrules.systems.openquest.lineups import Part
from pyrules.systems.openquest.plays import play_of
from pyrules.systems.openquest.skill_play import AnyPlay
from pyrules.systems.openquest.skill_tests import SkillTest, TeamworkTest, modifier_of
from pyrules.systems.openquest.teamwork_play import TeamworkPlay


def _role(play: AnyPlay, part: Part) -> str:
    if isinstance(play, TeamworkPlay):
        return play.role(part.member) + (" (prevented)" * (part.member in play.prevented))
    return "leads" if part.duty == "lead" else f"brings in {part.skill}"


def for_players(play: AnyPlay) -> PlayerView:
    """Roles and grades. Modifiers stay secret, and so do the faces, which would betray them."""
    seats = []
    for part in play.parts:
        roll = play.rolls.get(part.key)
        note = capital(_role(play, part)) + (f": {roll.grade}" if roll else "")
        seats.append(public_seat(play.name(part.member), note, is_done=roll is not None))
    return player_view(play.status, seats=seats, lines=[f"A test of {play.setup.skill}"])


def printed(test: SkillTest, group: Party) -> list[Section]:
    """The test, everybody's skills, the parts as prepared, and the rules that they need."""
    play, rules = play_of(test, group), group.rules
    skills, standing = [test.skill], [*reference.ROLL[:1], *reference.EDITIONS[rules.edition]]
    facts = [
        f"{test.skill} at {signed(play.difficulty)}. A step is {rules.step}, a big step"
        f" {rules.big_step}.",
        f"As prepared, {percent(play.odds().success_or_critical)} to succeed.",
    ]
    if isinstance(test, TeamworkTest):
        relevant = {each.skill: modifier_of(each.modifier, rules) for each in test.accepted_skills}
        listing = ", ".join(f"{skill} ({signed(by)})" for skill, by in relevant.items())
        facts.append(f"Relevant skills: {listing or 'none'}.")
        skills = list(dict.fromkeys([*skills, *relevant]))
        standing += [*reference.ASSIST, *reference.COLLABORATE, *reference.COOPERATE]
    elif isinstance(play, ComplementaryPlay):
        standing += reference.COMPLEMENTS
    parts = [
        f"{play.name(e.member)} {_role(play, e)}{f': {play.arithmetic(e)}' * bool(e.skill)}"
        for e in play.parts
    ]
    sheets = [
        f"{hero.name}: {'; '.join(skill_words(test, hero, skill) for skill in skills)}"
        for hero in group.heroes
    ]
    return [
        section("The test", facts),
        section("Parts", parts),
        section("Skills", sheets),
        section("Rules", map(rule_line, standing)),
    ]
