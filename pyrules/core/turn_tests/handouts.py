"""A test of many turns away from the Director's screen: for the players, and on paper."""

from collections.abc import Iterable, Sequence

from pyrules.core.parties import VICTORIES
from pyrules.core.planning import Section, section
from pyrules.core.player_view import PlayerView, player_view, public_seat, public_track
from pyrules.core.turn_tests.play import AnyPlay
from pyrules.core.turn_tests.setup import ENDINGS
from pyrules.core.turn_tests.views import approach_view, tracks
from pyrules.core.views import Rule, Track, rule_line
from pyrules.core.wording import capital


def public_view(play: AnyPlay, lines: Iterable[str] = ()) -> PlayerView:
    """The tally and who has acted, without the secret limits."""
    return player_view(
        play.outcome or f"Round {play.round}",
        [
            public_track(
                t["label"], t["filled"], None if t["is_secret"] else t["length"], t["tone"]
            )
            for t in tracks(play)
        ],
        [
            public_seat(hero.name, ", ".join(play.used_by(hero.id)), is_done=hero.id in play.acted)
            for hero in play.group.heroes
        ],
        lines,
    )


def on_paper(play: AnyPlay, rules: Sequence[Rule]) -> list[Section]:
    """The limits, a box for each turn, the listed ways, the outcomes and the rules."""
    test = play.setup
    turns: list[Track] = [
        {**tracks(play)[-1], "label": hero.name, "is_secret": False} for hero in play.group.heroes
    ]
    ways = [
        f"{way.title}: {approach_view(play, key)['detail']}. {getattr(way, 'notes', '')}".strip()
        for key, way in play.listed.items()
    ]
    outcomes = [
        f"{test.name_of(each)}: {VICTORIES.counted(test.victories_for(each))}."
        f" {test.epilogue(each)}".strip()
        for each in ENDINGS
    ]
    return [
        section("Limits", tracks=tracks(play)),
        section("Turns", tracks=turns),
        *([section(capital(test.WORDS.approaches), ways)] if ways else []),
        section("Outcomes", outcomes),
        section("Rules", map(rule_line, rules)),
    ]
