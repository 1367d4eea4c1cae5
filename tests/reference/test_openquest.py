import pytest

from pyrules.systems import openquest


def as_text(odds):
    return {grade: str(chance) for grade, chance in odds._asdict().items()}


@pytest.mark.cases("openquest-teamwork")
def test_teamwork(given, expect):
    odds = openquest.teamwork_odds(
        openquest.Roller(**given["lead"]),
        [openquest.Roller(**each) for each in given["collaborators"]],
        [openquest.Roller(**each) for each in given["cooperators"]],
        given["difficulty"],
        openquest.HouseRules(given["edition"]),
    )
    assert as_text(odds) == expect


@pytest.mark.cases("openquest-complementary")
def test_complementary(given, expect):
    rules = openquest.HouseRules(given["edition"])
    odds = openquest.complementary_odds(
        given["primary"], given["complements"], given["difficulty"], rules
    )
    assert as_text(odds) == expect


@pytest.mark.cases("openquest-best-plan")
def test_best_plan(given, expect):
    rules = openquest.HouseRules(given["edition"])
    party = openquest.party([given["lead"], *given["others"]], rules)
    test = openquest.TeamworkTest(
        given["skill"],
        given["difficulty"],
        lead=party.heroes[0].id,
        typical=None,
        relevant=tuple(map(openquest.Relevant, given["relevant"])),
    )
    plan = openquest.best_plan(test, party)
    assert {"success_or_critical": str(plan.odds.success_or_critical)} == expect
