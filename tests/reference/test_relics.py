import pytest

from pyrules.systems import relics


def modifiers(given):
    return tuple(relics.Modifier(**each) for each in given)


def pool(given):
    return relics.Pool(given["dice"], given["auto"], modifiers(given["modifiers"]))


def challenge(given):
    traits = [
        relics.Trait(modifiers=(each,), turn=turn)
        for turn in ("cohort", "challenge")
        for each in modifiers(given[f"{turn}_turn"])
    ]
    return relics.Challenge(given["threat"], rating=given["rating"], traits=traits)


@pytest.mark.cases("relics-roll")
def test_roll(given, expect):
    odds = relics.success_odds(pool(given))
    assert expect == {"successes": {str(total): str(chance) for total, chance in odds.items()}}


@pytest.mark.cases("relics-event")
def test_event(given, expect):
    event = relics.Event([challenge(each) for each in given["challenges"]])
    odds = relics.forecast(event, pool(given["cohort"]))
    assert expect == {
        "resolved_by_round": [str(chance) for chance in odds.resolved_by_round(4)],
        "mean_stress": None if odds.mean_stress is None else str(odds.mean_stress),
    }
