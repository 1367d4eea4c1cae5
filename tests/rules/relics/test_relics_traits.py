import pytest

from tests.rules.app import App, RefusedError
from tests.rules.relics.table import ids, running, turn

TWO_MORE_DICE = [{"by": 2, "kind": "add"}]


def with_trait(scene="Minor Scav 9", *, destiny=0, ally=False, **trait):
    """A run in which the first PC, or a vehicle, has this trait; and the trait's key."""
    app = App("relics")
    members = app.go("party")["members"]
    owner = (app.act("add_member", ally=True)["members"][-1] if ally else members[0])["id"]
    app.append("members", owner, "traits", {"name": "Luck", **trait})
    running(scene, app)
    if destiny:
        app.move("adjust", resource="destiny", value=destiny)
    return app, f"{owner}/0"


def next_pool(app):
    return len(app.own["next"]["prompt"]["dice"])


def test_modifiers_that_cost_destiny_are_charged_on_the_roll():
    app, key = with_trait(modifiers=TWO_MORE_DICE, cost=1)
    with pytest.raises(RefusedError, match="cost 1 Destiny, and the Cohort has 0"):
        turn(app, 1, flipped=[key])
    app.move("adjust", resource="destiny", value=3)
    turn(app, "2 2 2 2 2 2 2", flipped=[key])
    assert (app.own["pools"]["destiny"], app.own["paid_traits"]) == (2, [])


def test_a_trait_that_is_only_text_is_paid_for_with_a_tap():
    app, key = with_trait(cost=2, destiny=3)
    assert app.own["paid_traits"] == [{"value": key, "label": "PC 1: Luck (2 Destiny)"}]
    app.move("spend_destiny", trait=key)
    assert app.restart()["latest"] == "PC 1's Luck: 2 Destiny spent."
    with pytest.raises(RefusedError, match="cost 2 Destiny, and the Cohort has 1"):
        app.move("spend_destiny", trait=key)


def test_a_traits_test_is_paid_for_and_says_what_passing_it_does():
    app, key = with_trait(
        test_type="basic", test_rating=3, test_target=2, cost=1, destiny=2, text="Ignore it."
    )
    turn(app, 1, trait=key)
    assert app.body["latest"].endswith("(Test Basic 3): Failure: 1 of 3. 1 Destiny spent.")
    turn(app, 2, trait=key)
    assert app.body["latest"].endswith("Success: 2 of 3. 1 Destiny spent. Ignore it.")
    assert app.own["pools"]["destiny"] == 0


def test_a_passed_test_brings_the_traits_modifiers_to_one_roll():
    app, key = with_trait(modifiers=TWO_MORE_DICE, test_type="basic", cost=1, destiny=2)
    turn(app, "4", trait=key)
    assert next_pool(app) == 5
    turn(app, "5", trait=key)
    app.restart()
    assert next_pool(app) == 7
    turn(app, 1, flipped=[key])
    turn(app, 0)
    assert next_pool(app) == 7
    turn(app, 1)
    turn(app, 0)
    assert (next_pool(app), app.own["pools"]["destiny"]) == (5, 0)


def test_correcting_a_traits_test_to_a_failure_sets_aside_the_roll_that_used_it():
    app, key = with_trait(modifiers=TWO_MORE_DICE, test_type="basic")
    turn(app, "5", trait=key)
    turn(app, 1)
    assert len(app.ask("correction", position=0, called={"dice": "2"})["sets_aside"]) == 2


def test_a_stressed_out_pc_is_offered_no_traits_test():
    app, _ = with_trait(test_type="basic")
    offered = []
    for amount in (9, 10):
        app.move("adjust", resource="stress", value=amount, holder=ids(app)[0])
        offered.append([each["label"] for each in app.own["trait_tests"]])
    assert offered == [["PC 1: Luck"], []]


@pytest.mark.parametrize(("is_kept_back", "second_pool"), [(False, 3), (True, 5)])
def test_a_vehicle_goes_with_one_part_of_a_split_cohort(is_kept_back, second_pool):
    app, key = with_trait("Minor Scav 9\nMajor Scav 9", ally=True, modifiers=TWO_MORE_DICE)
    turn(app, 1, apart=ids(app)[2:4], flipped=[key] * is_kept_back)
    assert next_pool(app) == second_pool
    for _ in range(3):
        turn(app, 0)
    assert next_pool(app) == 7
