"""A single Test or a Group Test for other eyes: the players', and on paper."""

from pyrules.core.planning import Section, section
from pyrules.core.player_view import PlayerView, player_view
from pyrules.systems.mcdm_playtest.group_play import GroupPlay
from pyrules.systems.mcdm_playtest.group_tests import GroupTest
from pyrules.systems.mcdm_playtest.group_views import run_odds
from pyrules.systems.mcdm_playtest.heroes import Party
from pyrules.systems.mcdm_playtest.rolls import pair_name


def for_players(play: GroupPlay) -> PlayerView:
    """Who has rolled what. The TN is the Director's to tell, and so is a near miss."""
    totals = {hero: "" if r.total is None else str(r.total) for hero, r in play.rolls.items()}
    seats = play.public_seats(totals)
    pair = pair_name(play.setup.characteristic, play.setup.skill)
    is_summed = play.rolls and not play.is_single
    lines = [f"Together: {play.total}"] if is_summed else []
    return player_view(play.outcome or pair or "Make a Test", seats=seats, lines=lines)


def on_paper(test: GroupTest, group: Party) -> list[Section]:
    """Each hero's roll, the lines to beat, and the odds."""
    play = GroupPlay.start(test, group)
    odds = run_odds(play)
    rolls = [
        f"{hero.name}: {play.attempt(hero).formula} ({odds['alone'][hero.id]} alone)"
        for hero in play.takers
    ]
    sections = [section(f"Rolls, against TN {play.tn}", rolls)]
    if not play.is_single:
        lines = ", ".join(marker["label"] for marker in odds["chart"]["markers"])
        chances = ", ".join(f"{each['label']} {each['text']}" for each in odds["odds"])
        sections.append(section("The sum of the results", [lines, chances]))
    return sections
