"""Preparing and playing Relics scenes through the app's door."""

from tests.rules.app import App


def prepared(text, app=None, kind="event"):
    app = app or App("relics")
    app.act("new_scene", kind=kind)
    app.tool("use_notation", text=text)
    return app


def running(text, app=None, kind="event"):
    app = prepared(text, app, kind)
    app.act("start_run")
    return app


def turn(app, called, **approach):
    app.move(
        "roll", called={"total" if isinstance(called, int) else "dice": called}, approach=approach
    )
    app.move("settle")


def stress(app):
    return [member["held"]["stress"] for member in app.own["members"]]


def states(app):
    return [(row["state"], row["track"]["filled"]) for row in app.own["challenges"]]


def ids(app):
    return [member["id"] for member in app.own["members"]]
