import pytest

from pyrules.systems import mcdm_playtest as playtest


@pytest.mark.cases("playtest-encounter")
def test_encounter(given, expect):
    party = playtest.party(
        [playtest.Hero(level=hero["level"]) for hero in given["heroes"]],
        victories=[hero["victories"] for hero in given["heroes"]],
        allies=given["allies"],
    )
    result = playtest.assess([playtest.Foe(**foe) for foe in given["foes"]], party)
    assert expect == {
        "eds": result.eds,
        "spent": result.spent,
        "crowded": result.is_crowded,
        "difficulty": result.difficulty,
        "level_warning": bool(result.too_strong),
    }


@pytest.mark.cases("playtest-group-test")
def test_group_test(given, expect):
    odds = playtest.group_odds([playtest.Attempt(given["tn"], **hero) for hero in given["heroes"]])
    assert expect == {
        "group_tn": odds.group_tn,
        "success": str(odds.success),
        "near_miss": str(odds.near_miss),
        "failure": str(odds.failure),
    }


@pytest.mark.cases("playtest-complex-limits")
def test_complex_limits(given, expect):
    limits = playtest.limits_for(playtest.ComplexTest(given["difficulty"]), given["heroes"])
    assert limits._asdict() == expect


@pytest.mark.cases("playtest-complex-test")
def test_complex_test(given, expect):
    def turn(do, **attempt):
        return playtest.Attempt(**attempt) if do == "test" else do

    rounds = [[turn(**each) for each in turns] for turns in given["rounds"]]
    odds = playtest.rounds_odds(given["success_limit"], given["failure_limit"], rounds)
    assert {name: str(chance) for name, chance in odds._asdict().items()} == expect
