import base64
import json
import zlib

import pytest

from tests.rules.app import App, RefusedError


def export(app, name="share"):
    return {"text": app.ask(name)["text"]}


def names(app):
    return sorted(scene["name"] for scene in app.go("home")["scenes"])


def verdicts(app, parcel):
    return {line["name"]: line["detail"] for line in app.ask("preview", parcel=parcel)["lines"]}


@pytest.fixture
def laptop():
    app = App("mcdm_playtest")
    app.act("new_scene", kind="complex_test")
    app.set("name", "Flood")
    return app


@pytest.fixture
def phone(laptop):
    app = App()
    app.act("take_import", parcel=export(laptop, "backup"))
    app.go("scene", laptop.id)
    return app


def test_a_link_is_previewed_and_opens_on_a_phone_with_nothing(laptop):
    link = f"https://example.org/app/{laptop.ask('share')['fragment']}"
    parcel, stranger = {"text": f"Try this: {link[:70]}\r\n{link[70:]} and tell me."}, App()
    assert stranger.ask("preview", parcel=parcel)["summary"] == "Brings in 1 scene."
    assert stranger.storage == {}
    assert stranger.act("take_import", parcel=parcel) == laptop.body


def test_a_shared_scene_carries_its_creatures_and_names_its_house_rules():
    sender, receiver = App("mcdm_playtest"), App("mcdm_playtest")
    sender.set("rules", "standard_percent", 120)
    sender.act("new_creature")
    sender.set("creature", "name", "Moth King")
    key = sender.id
    sender.act("new_scene", kind="encounter")
    sender.tool("add_from_library", key=key)
    assert "standard percent 120" in verdicts(receiver, export(sender))["Encounter 1"]
    receiver.act("take_import", parcel=export(sender))
    assert [foe["name"] for foe in receiver.own["foes"]] == ["Moth King"]


def test_a_shared_party_comes_without_its_progress(laptop):
    laptop.go("party")
    laptop.act("adjust", resource="victories", value=5)
    other = App("mcdm_playtest", 2)
    other.act("take_import", parcel=export(laptop))
    assert other.view["shell"]["party_summary"] == "4 heroes · level 1"


def test_the_same_backup_twice_changes_nothing(laptop, phone):
    before = dict(phone.storage)
    assert not phone.ask("preview", parcel=export(laptop, "backup"))["can_import"]
    phone.act("take_import", parcel=export(laptop, "backup"))
    assert phone.storage == before


def test_later_revisions_update_again_and_again_and_older_ones_do_not(laptop, phone):
    old = export(laptop)
    for name in ("Flood 2", "Flood 3"):
        laptop.set("name", name)
        phone.act("take_import", parcel=export(laptop))
        assert names(phone) == [name]
    assert verdicts(phone, old) == {"Flood": "Yours is a later revision"}
    phone.go("scene", laptop.id)
    phone.set("name", "Flood 4")
    assert laptop.act("take_import", parcel=export(phone))["name"] == "Flood 4"


@pytest.mark.parametrize(
    ("side", "expected"),
    [
        ("mine", ["Mine"]),
        ("theirs", ["Theirs"]),
        ("both", ["Mine", "Theirs (imported)"]),
        (None, ["Mine", "Theirs (imported)"]),
    ],
)
def test_divergence_is_the_users_choice_and_is_asked_once(laptop, phone, side, expected):
    laptop.set("name", "Theirs")
    phone.set("name", "Mine")
    assert verdicts(phone, export(laptop)) == {"Theirs": "Both copies have been changed"}
    phone.act("take_import", parcel=export(laptop), sides={laptop.id: side} if side else {})
    assert names(phone) == expected
    assert not phone.ask("preview", parcel=export(laptop))["can_import"]


def test_a_tables_progress_is_never_replaced(laptop, phone):
    laptop.act("start_run")
    laptop.act("finish", amounts=[2])
    parcel, before = export(laptop, "backup"), dict(phone.storage)
    (table,) = (line for line in phone.ask("preview", parcel=parcel)["lines"] if line["sides"])
    phone.act("take_import", parcel=parcel, sides={table["key"]: "theirs"})
    assert phone.storage == before
    phone.act("take_import", parcel=parcel, sides={table["key"]: "both"})
    rows = {row["name"]: row for row in phone.go("parties")}
    assert rows["Party 1 · Table 1"]["summary"] == "4 heroes · level 1"
    phone.act("use_table", table=rows["Party 1 · Table 1 (imported)"]["table"])
    assert phone.view["shell"]["party_summary"].endswith("2 Victories")
    phone.go("run", phone.go("history")[0]["id"])
    phone.act("undo")
    assert phone.view["shell"]["party_summary"] == "4 heroes · level 1"


def test_a_deleted_scene_comes_back_when_shared_again_but_not_from_an_old_backup(laptop, phone):
    phone.act("delete", record=laptop.id)
    phone.act("take_import", parcel=export(laptop, "backup"))
    assert names(phone) == []
    phone.act("take_import", parcel=export(laptop))
    assert names(phone) == ["Flood"]


def test_a_damaged_record_is_backed_up_as_it_is_and_mended_by_a_good_backup(laptop, phone):
    head, text = phone.storage[laptop.id]
    phone.storage[laptop.id] = head, text[:50]
    phone.restart()
    assert text[:50] in json.loads(export(phone, "salvage")["text"])["records"]
    preview = App().ask("preview", parcel=export(phone, "backup"))
    assert (len(preview["skipped"]), preview["can_import"]) == (1, True)
    phone.act("take_import", parcel=export(laptop, "backup"))
    assert phone.go("scene", laptop.id) == laptop.restart()


def test_an_import_can_be_undone(laptop):
    other = App("mcdm_playtest")
    other.act("take_import", parcel=export(laptop))
    other.act("restore", changes=other.undo)
    assert names(other) == []


def link_of(data):
    return "#/open/" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


REFUSED = {
    "newer version": '{"pocket_director": 2, "records": []}',
    "A newer version": '{"pocket_director": 1, "records": [{"format": 99}]}',
    "nests more than 64": "[" * 100_000,
    "unpacks to more than 2 MB": link_of(b" " * 9_000_000),
    "A link can have 60,000": "#/open/" + "A" * 200_000,
    "cut short": link_of(b'{"pocket_director": 1, "records": []}')[:-12],
    "line 1, column 23": '{"pocket_director": 1,',
    "thousands of digits": f"[{'9' * 9000}]",
    "not from Pocket Director": '{"hello": "world"}',
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(laptop, words):
    before = dict(laptop.storage)
    with pytest.raises(RefusedError, match=words):
        laptop.act("take_import", parcel={"text": REFUSED[words]})
    assert laptop.storage == before


def test_a_file_that_is_too_large_is_refused_by_its_size():
    with pytest.raises(RefusedError, match="The limit is 32 MB"):
        App().ask("preview", parcel={"size": 40_000_000})


def test_an_undone_update_does_not_pass_for_a_later_revision(laptop, phone):
    laptop.set("name", "Flood 2")
    phone.act("take_import", parcel=export(laptop))
    phone.act("restore", changes=phone.undo)
    laptop.act("take_import", parcel=export(phone))
    assert names(laptop) == ["Flood 2"]
    phone.act("take_import", parcel=export(laptop, "backup"))
    assert names(phone) == ["Flood 2"]


def test_an_undone_restore_can_be_made_again(laptop):
    laptop.act("start_run")
    other, parcel = App(), export(laptop, "backup")
    other.act("take_import", parcel=parcel)
    other.act("restore", changes=other.undo)
    other.act("take_import", parcel=parcel)
    assert (names(other), len(other.view["shell"]["open_runs"])) == (["Flood"], 1)
    assert other.go("bin") == []


def test_keeping_both_scenes_does_not_double_their_adventure_next_time(laptop, phone):
    scene = laptop.id
    phone.set("name", "Mine")
    laptop.set("name", "Theirs")
    laptop.act("new_adventure")
    laptop.append("stops", {"kind": "scene", "scene": scene})
    (stop,) = phone.act("take_import", parcel=export(laptop))["stops"]
    assert stop["title"] == "Theirs (imported)"
    assert not phone.ask("preview", parcel=export(laptop))["can_import"]


@pytest.mark.parametrize(("side", "screen"), [(None, "home"), ("theirs", "welcome")])
def test_a_party_deleted_elsewhere_keeps_its_tables_here_unless_told(laptop, phone, side, screen):
    phone.act("start_run")
    party = laptop.go("parties")[0]["record"]
    laptop.act("delete", record=party)
    parcel = export(laptop, "backup")
    phone.act("take_import", parcel=parcel, sides={party: side} if side else {})
    assert phone.view["screen"] == screen
    assert not phone.ask("preview", parcel=parcel)["can_import"]


def test_a_backup_says_where_to_find_what_was_deleted_since(laptop, phone):
    phone.act("delete", record=laptop.id)
    assert verdicts(phone, export(laptop, "backup"))["Flood"].endswith("in the bin, under More")


@pytest.mark.parametrize(
    ("side", "expected"),
    [(None, ["Spoilt"]), ("theirs", ["Flood"]), ("both", ["Flood (imported)", "Spoilt"])],
)
def test_a_backup_rolls_a_scene_back_only_when_asked(laptop, side, expected):
    scene, parcel = laptop.id, export(laptop, "backup")
    laptop.set("name", "Spoilt")
    first = laptop.ask("preview", parcel=parcel)["lines"][0]
    assert [each["value"] for each in first["sides"]] == ["mine", "theirs", "both"]
    laptop.act("take_import", parcel=parcel, sides={scene: side} if side else {})
    undo = laptop.undo
    assert names(laptop) == expected
    laptop.act("restore", changes=undo)
    assert names(laptop) == ["Spoilt"]


def test_a_rollback_reaches_the_other_device(laptop, phone):
    scene, old = laptop.id, export(laptop, "backup")
    laptop.set("name", "Spoilt")
    phone.act("take_import", parcel=export(laptop))
    laptop.act("take_import", parcel=old, sides={scene: "theirs"})
    phone.act("take_import", parcel=export(laptop, "backup"))
    assert names(phone) == ["Flood"]
