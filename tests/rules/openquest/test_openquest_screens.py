import pytest

from pyrules import systems
from pyrules.systems import openquest as oq
from tests.rules.app import App, RefusedError


def bridge(heads=4):
    """The sample's run, and its characters' ids. The first has Engineering 60, at −25."""
    app = App("openquest", heads)
    app.act("add_sample", position=0)
    app.act("start_run")
    return app, [seat["id"] for seat in app.own["seats"]]


def options(app, member, which="roles"):
    return {each["label"]: each for each in app.ask("run_role_options", member=member)[which]}


def test_each_option_shows_what_it_adds_or_why_it_is_not_allowed():
    app, (_, second, third, _) = bridge()
    assert {label: each["worth"] for label, each in options(app, second).items()} == {
        "Sit out": "0",
        "Assist Character 1": "+25",
        "Cooperate": "0",
        "Collaborate with Engineering": "−9.4",
        "Collaborate with Craft": "+14.2",
        "Collaborate with Athletics": "−4.1",
        "Collaborate with Perception": "−12.1",
    }
    app.tool("declare", member=second, role="collaborate", skill="Craft")
    theirs = options(app, third)
    assert "needs 25% to cooperate" in theirs["Cooperate"]["objection"]
    assert "Character 2 already collaborates" in theirs["Collaborate with Craft"]["objection"]
    assert theirs["Assist Character 2"]["tone"] == "good"
    assert options(app, second)["Collaborate with Craft"]["is_current"]


def test_the_referee_is_told_of_a_harmful_collaborator_and_of_cooperating():
    app, (_, second, _, fourth) = bridge()
    app.tool("declare", member=second, role="collaborate", skill="Perception")
    app.tool("declare", member=fourth, role="cooperate")
    odds = app.ask("run_odds")
    assert (odds["passes"]["text"], odds["alone"]["text"]) == ("23%", "35%")
    harm, cooperating = (note["text"] for note in odds["notes"])
    assert harm == "Character 2's Perception lowers the chance of success by 12.1 points."
    assert cooperating.startswith("Cooperating never changes")
    assert [each["text"] for each in odds["comparison"][2:]] == ["48%", "0%"]
    assert list(options(app, second, "extras")) == ["Assist nobody", "Also assist Character 4"]


def test_the_best_plan_can_be_taken_up_and_tells_of_idle_characters():
    app = App("openquest", 3)
    app.act("improvise", kind="teamwork", start="Normal")
    plan = app.ask("run_best_plan")
    assert [(row["role"], row["aside"]) for row in plan["rows"]] == [
        ("leads", "Athletics 50% assumed"),
        ("assists Character 1", ""),
        ("sits out", "By cooperating: critical +3.4, fumble +0.2"),
    ]
    app.tool("use_plan", lead=plan["lead"], declarations=plan["declarations"])
    assert app.ask("run_odds")["passes"] == plan["passes"]
    assert app.own["undeclared"] == []


def test_a_run_restarts_from_storage_at_every_step():
    app, (lead, second, third, fourth) = bridge()
    steps = [
        lambda: app.tool("rate", member=third, skill="Engineering", value=" 45 % "),
        lambda: app.tool("accept", skill="Knots", modifier="-25"),
        lambda: app.tool("declare", member=second, role="collaborate", skill="Craft"),
        lambda: app.tool("declare", member=third, role="cooperate", assists=second),
        lambda: app.tool("declare", member=fourth, role="assist"),
        lambda: app.move("lock"),
        lambda: app.move("roll", part=second, called={"dice": "00"}),
        lambda: app.move("prevent", member=fourth),
        lambda: app.move("roll", part=lead, called={"outcome": "failure"}),
        lambda: app.move("roll", part=third, called={"dice": [1]}),
    ]
    for step in steps:
        assert step() == app.restart()
    assert app.body["outcome"] == "Failure"
    assert [line["text"] for line in app.ask("log")["lines"]][::-1] == [
        "Character 3 has Engineering 45%.",
        "Knots is relevant, at −25.",
        "Character 2 collaborates with Craft.",
        "Character 3 cooperates and assists Character 2.",
        "Character 4 assists Character 1.",
        "The declarations are locked.",
        "Character 2 (Craft 100%) rolls 100: a fumble.",
        "Character 4 is prevented. Character 1 loses the +25.",
        "Character 1 (Engineering −15%) gets a failure.",
        "Character 3 (Engineering 20%) rolls 1: a critical.",
    ]


def test_a_correction_previews_and_stores_the_leads_new_grade():
    app, (lead, second, _, _) = bridge()
    app.tool("declare", member=second, role="collaborate", skill="Craft")
    app.move("lock")
    for part in (second, lead):
        app.move("roll", part=part, called={"dice": "50"})
    correction = {"position": 2, "called": {"dice": "90"}}
    preview = app.ask("correction", **correction)
    assert preview["rejudges"] == ["Character 1 (Engineering 10%) rolls 50: a failure."]
    assert preview["sets_aside"] == []
    assert app.act("correct", **correction) == app.restart()
    assert (app.body["outcome"], app.act("undo")["outcome"]) == ("Failure", "Success")


@pytest.mark.parametrize("position", range(3))
@pytest.mark.parametrize("heads", [1, 7])
def test_every_sample_runs_and_restarts(position, heads):
    app = App("openquest", heads)
    app.act("add_sample", position=position)
    assert app.restart()["body"]
    assert len(app.ask("odds")["grades"]) == 4
    app.act("start_run")
    assert app.move("roll_the_rest")["outcome"]
    assert app.act("finish") == app.restart()


def test_the_highest_skill_is_proposed_until_somebody_declares():
    app, (lead, second, third, _) = bridge()
    assert (
        app.tool("rate", member=second, skill="Engineering", value=70)["body"]["test"]["lead"]
        == second
    )
    app.tool("rate", member=second, skill="Engineering", value=30)
    app.tool("declare", member=third, role="sit_out")
    assert (
        app.tool("rate", member=second, skill="Engineering", value=90)["body"]["test"]["lead"]
        == lead
    )


def test_a_declaration_that_no_longer_counts_is_kept_with_its_reason():
    app, (_, second, _, _) = bridge()
    app.tool("declare", member=second, role="collaborate", skill="Craft")
    app.tool("reject", skill="Craft")
    assert app.own["seats"][1]["warning"] == "Craft has not been accepted as relevant."
    assert app.ask("run_odds")["alone"] is None


def test_the_table_can_empty_and_fill_in_mid_run():
    app, ids = bridge(2)
    app.tool("declare", member=ids[1], role="assist")
    for member in ids:
        app.act("seat", member=member, is_present=False)
    app.act("add_member")
    app.move("lock")
    app.act("seat", member=ids[0], is_present=True)
    assert app.move("roll_the_rest") == app.restart()
    assert len(app.own["seats"]) == 1


def test_a_sheet_keeps_its_own_skills_and_refuses_a_repeat():
    app = App("openquest", 2)
    member = app.go("party")["members"][1]["id"]
    app.append("members", member, "skills", {"skill": "Knots", "value": "65%"})
    with pytest.raises(RefusedError, match="knots is already on the list"):
        app.append("members", member, "skills", {"skill": "knots", "value": 5})
    app.set("rules", "edition", "third")
    assert "Knots" in app.restart()["form"]["skills"]
    app.act("improvise", kind="single_test", start="Hard")
    app.set("setup", "skill", "knots")
    assert app.own["turn"]["arithmetic"] == "knots 65% −20 (difficulty) = 45%"


def test_the_gate_sample_offers_its_best_order():
    app = App("openquest", 4)
    app.act("add_sample", position=1)
    assert app.ask("odds")["better_order"] == "Highest skill first: 50% (+7.5)."
    app.tool("best_order")
    assert app.ask("odds")["better_order"] == ""
    app.tool("roll_earlier", position=2)
    assert [row["name"][-1] for row in app.own["complements"]] == ["3", "2", "4"]


def test_a_printed_test_has_what_it_takes_to_run_it():
    party = oq.party({"Lead": {"Lore": 60}, "Smith": {"Lore": 10, "Craft": 70}})
    test = oq.accept(oq.TeamworkTest("Lore", "hard"), "Craft", "easy")
    test = oq.declare(test, party, "Smith", "collaborate", "Craft")
    sections = systems.game("openquest").scene("teamwork").printed(test, party)
    facts, parts, skills, rules = (each["lines"] for each in sections)
    assert facts[2] == "Relevant skills: Lore (+0), Craft (+25)."
    assert parts[1] == "Smith collaborates with Craft: Craft 70% +25 (modifier) = 95%"
    assert skills[0] == "Lead: Lore 60%; Craft not known"
    assert any(line.endswith("(Our ruling.)") for line in rules)


def test_what_a_sample_lends_is_never_kept_and_gives_way_to_a_sheet():
    app = App("openquest", 2)
    app.act("add_sample", position=0)
    scene, (lead, second) = app.id, (seat["id"] for seat in app.own["seats"])
    assert not app.own["test"]["can_keep_typed"]
    app.tool("rate", member=second, skill="Craft", value=20)
    app.act("update_sheets")
    sheets = [each["sheet"]["skills"] for each in app.go("party")["members"]]
    assert sheets == [[], [{"skill": "Craft", "value": 20}]]
    app.append("members", lead, "skills", {"skill": "Engineering", "value": 85})
    assert app.go("scene", scene)["body"]["test"]["lead_skill"] == "85%"


def test_typed_skills_can_be_kept_on_the_sheets():
    app = App("openquest", 2)
    member = app.go("party")["members"][0]["id"]
    for skill in ("Craft", "Lore"):
        app.append("members", member, "skills", {"skill": skill, "value": 30})
    app.act("improvise", kind="single_test", start="Normal")
    app.tool("rate", member=member, skill="Craft", value="65")
    app.tool("rate", member=member, skill="Knots", value="40")
    assert app.own["can_keep_typed"]
    assert not app.act("update_sheets")["body"]["can_keep_typed"]
    sheets = [each["sheet"]["skills"] for each in app.go("party")["members"]]
    assert [[tuple(each.values()) for each in sheet] for sheet in sheets] == [
        [("Craft", 65), ("Lore", 30), ("Knots", 40)],
        [],
    ]
