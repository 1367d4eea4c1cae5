import pytest

from pyrules.systems import draw_steel


def exact(chances):
    return {name: str(chance) for name, chance in chances.items()}


@pytest.mark.cases("draw-steel-test")
def test_test(given, expect):
    assert exact(draw_steel.outcome_chances(draw_steel.Attempt(**given))) == expect


@pytest.mark.cases("draw-steel-group-test")
def test_group_test(given, expect):
    heroes = [draw_steel.Attempt(**h, difficulty=given["difficulty"]) for h in given["heroes"]]
    assert exact(draw_steel.group_odds(heroes)._asdict()) == expect


@pytest.mark.cases("draw-steel-montage-limits")
def test_montage_limits(given, expect):
    limits = draw_steel.montage_limits(draw_steel.Montage(given["difficulty"]), given["heroes"])
    assert expect == {"success_limit": limits.success_limit, "failure_limit": limits.failure_limit}


@pytest.mark.cases("draw-steel-montage")
def test_montage(given, expect):
    def turn(do, **roll):
        kinds = {"test": draw_steel.Attempt, "assist": draw_steel.PowerRoll}
        return kinds[do](**roll) if do in kinds else do

    rounds = [[turn(**each) for each in turns] for turns in given["rounds"]]
    odds = draw_steel.rounds_odds(given["success_limit"], given["failure_limit"], rounds)
    assert exact(odds._asdict()) == expect
