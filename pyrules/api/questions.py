"""Questions that change nothing: a game's jobs, library searches, the log."""

from typing import TypedDict

from pyrules.api import adventure_fitting, adventure_screen, creature_views, exports
from pyrules.api.imports import preview
from pyrules.api.paper import recap
from pyrules.api.request import Args, Request, named
from pyrules.api.run_screen import LogLine, log_lines
from pyrules.api.subjects import subject_of
from pyrules.core.dice import Called
from pyrules.documents.records import RunRecord


class Log(TypedDict):
    """The latest lines of a run's log, newest first."""

    lines: list[LogLine]
    has_more: bool


class CorrectionPreview(TypedDict):
    """What a correction would do."""

    text: str
    rejudges: list[str]
    sets_aside: list[str]


def log(request: Request, most: int = 50) -> Log:
    """A run's log."""
    run = request.workspace.get(RunRecord, request.route["id"]).run
    return {"lines": log_lines(run, most), "has_more": len(run.steps) > most}


def correction(request: Request, position: int, called: Called) -> CorrectionPreview:
    """Preview a corrected roll, and the later turns that it would judge again or set aside."""
    run = request.workspace.get(RunRecord, request.route["id"]).run
    step = run.step(position)
    event = step.before.rerolled(step.event, called)
    rejudged, aside = run.aftermath(position, event)
    return {
        "text": step.before.describe(event),
        "rejudges": [new.text for new in rejudged if new.text != run.step(new.position).text],
        "sets_aside": [each.text for each in aside],
    }


_SHARED = {
    each.__name__: each
    for each in (
        *creature_views.QUESTIONS,
        log,
        correction,
        recap,
        preview,
        *adventure_fitting.QUESTIONS,
        *adventure_screen.QUESTIONS,
        *exports.QUESTIONS,
    )
}


def ask(request: Request, name: str, args: Args) -> object:
    """The answer, or a `Job` that will return it."""
    if name in _SHARED:
        return request.invoke(_SHARED[name], [request], args)
    subject = subject_of(request)
    if isinstance(subject.record, RunRecord):
        return subject.invoke(named(subject.kind.run_jobs, name), subject.record.run.play, args)
    return subject.invoke(named(subject.kind.jobs, name), subject.setup, args)
