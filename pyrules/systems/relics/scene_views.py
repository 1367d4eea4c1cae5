"""The views of an Event or a Test as it is prepared, listed and printed."""

from typing import TypedDict

from pyrules.core.planning import Section, section
from pyrules.core.views import Choice, Figure, Summary, Track, choices, figure
from pyrules.systems.relics import reference
from pyrules.systems.relics.challenges import THREATS, Challenge, Event, advice, most_at_once
from pyrules.systems.relics.forms import RelicsForm, TraitLine, relics_form, trait_line
from pyrules.systems.relics.members import Cohort, able
from pyrules.systems.relics.notation_writer import write_notation
from pyrules.systems.relics.pools import Approach, Muster, can_lead, cohort_muster
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.state import ESCALATION


class PoolView(TypedDict):
    """The Cohort's pool. `dice` is what a stepper for setting it starts from."""

    figure: Figure
    text: str
    dice: int
    warning: str


class ChallengeView(TypedDict):
    """One Challenge, where it is in the set-up, and which others could trigger it."""

    challenge: Challenge
    path: list[str]
    label: str
    code: str
    heading: str
    traits: list[TraitLine]
    triggers: list[Choice]
    trigger: str
    pool: PoolView


class EventView(TypedDict):
    """An Event as prepared."""

    challenges: list[ChallengeView]
    has_choice_of_order: bool
    advice: list[str]
    form: RelicsForm


class TestView(TypedDict):
    """A Test as prepared. `pcs` are those who could make it alone."""

    test: Test
    code: str
    spans: list[str]
    traits: list[TraitLine]
    pool: PoolView
    pcs: list[Choice]
    pc: str
    escalation: ChallengeView | None
    advice: list[str]
    form: RelicsForm


def pool_view(muster: Muster, task: Challenge | Test, *, is_acting: bool = False) -> PoolView:
    """A pool with its working."""
    rules = reference.THREAT if is_acting else reference.POOL
    if isinstance(task, Test):
        rules = [*reference.TESTS[:2], *rules]
    label = "Its pool" if is_acting else "The Cohort's pool"
    nobody = f"Nobody here has rank 2 in {task.type.title()} to lead, so you set the pool."
    return {
        "figure": figure(label, muster.pool, muster.working, [*rules, *reference.MODIFIERS]),
        "text": str(muster.pool),
        "dice": muster.dice,
        "warning": nobody * muster.needs_ruling,
    }


def challenge_view(challenge: Challenge, setup: Event | Test, group: Cohort) -> ChallengeView:
    """One Challenge of an Event, or the one that a Test escalates to."""
    others = [c for c in setup.challenges if c is not challenge] if isinstance(setup, Event) else []
    where = ["challenges", challenge.id] if isinstance(setup, Event) else [ESCALATION]
    return {
        "challenge": challenge,
        "path": ["setup", *where],
        "label": challenge.label,
        "code": challenge.code,
        "heading": challenge.heading,
        "traits": list(map(trait_line, challenge.traits)),
        "triggers": choices([("", "At once"), *((c.id, f"After {c.label}") for c in others)]),
        "trigger": next((each.label for each in others if each.id == challenge.after), ""),
        "pool": pool_view(cohort_muster(group, challenge), challenge),
    }


def event_view(event: Event, group: Cohort) -> EventView:
    """The Event for this Cohort."""
    return {
        "challenges": [challenge_view(each, event, group) for each in event.challenges],
        "has_choice_of_order": most_at_once(event) > 1,
        "advice": advice(event),
        "form": relics_form(),
    }


def view_of_test(test: Test, group: Cohort, leader: str = "") -> TestView:
    """The Test for this Cohort, or for the PC `leader` where one makes it alone."""
    muster, escalation = cohort_muster(group, test, Approach(leader=leader)), test.escalation
    has_choice = test.is_solo and test.type != "basic"
    return {
        "test": test,
        "code": test.code,
        "spans": [test.span(each) for each in test.degrees],
        "traits": list(map(trait_line, test.traits)),
        "pool": pool_view(muster, test),
        "pcs": choices((pc.id, pc.name) for pc in able(group) if has_choice and can_lead(pc, test)),
        "pc": muster.leader.id if muster.leader else "",
        "escalation": challenge_view(escalation, test, group) if escalation else None,
        "advice": test.advice + (advice(Event((escalation,))) if escalation else []),
        "form": relics_form(),
    }


def notation(setup: Event | Test) -> str:
    """The set-up in the game's notation."""
    return write_notation(setup)


def event_summary(event: Event, _group: Cohort) -> Summary:
    """An Event in a list, under its highest Threat."""
    heat = max(THREATS.index(each.threat) for each in event.challenges)
    detail = " · ".join(each.heading for each in event.challenges)
    return {"difficulty": THREATS[heat].title(), "heat": heat, "detail": detail}


def summary_of_test(test: Test, _group: Cohort) -> Summary:
    """A Test in a list."""
    parts = [test.code, "one PC" * test.is_solo, f"target {test.target}" * bool(test.target)]
    detail = " · ".join(filter(None, [*parts, "can escalate" * bool(test.escalation)]))
    return {"difficulty": "", "heat": None, "detail": detail}


def track(label: str, filled: int, length: int) -> Track:
    """A row of dice to resolve."""
    return {"label": label, "filled": filled, "length": length, "tone": "good", "is_secret": False}


def _printed_challenge(challenge: Challenge, start: str, group: Cohort) -> Section:
    lines = [
        start,
        f"The Cohort rolls {cohort_muster(group, challenge).pool}.",
        f"On its turn, a resolved die counts as A{group.rules.resolved_value(challenge.threat)}.",
        *(f"{line['label']}: {line['detail']}" for line in map(trait_line, challenge.traits)),
        challenge.notes,
    ]
    return section(challenge.heading, lines, [track("Resolved", 0, challenge.rating)])


def _printed_dice(group: Cohort) -> Section:
    rules = (
        reference.SCORING[:1]
        if group.rules.is_plain
        else [reference.SCORING[1], reference.POOLS[0]]
    )
    return section("Dice", [each["text"] for each in rules])


def printed_event(event: Event, group: Cohort) -> list[Section]:
    """Each Challenge, the scoring, and a track for each PC's Stress."""
    starts = {c.id: f"Starts in the round after {c.label} is resolved." for c in event.challenges}
    stress = [track(pc.name, 0, group.rules.stress_maximum) for pc in group.heroes]
    return [
        *(_printed_challenge(c, starts.get(c.after, ""), group) for c in event.challenges),
        _printed_dice(group),
        section("Stress", [each["text"] for each in reference.ROUNDS[::2]], stress),
    ]


def printed_test(test: Test, group: Cohort) -> list[Section]:
    """The pool, what each result means, and any Challenge that follows."""
    who = "One PC rolls their rank; the best has" if test.is_solo else "The Cohort rolls"
    lines = [
        f"{'Roll' if test.type == 'basic' else who} {cohort_muster(group, test).pool}.",
        *(f"{line['label']}: {line['detail']}" for line in map(trait_line, test.traits)),
        *(". ".join([test.headline(n), *test.readings(n)]) for n in range(test.rating + 1)),
        test.notes,
    ]
    start = "Starts unless every die of the Test is resolved."
    after = [_printed_challenge(test.escalation, start, group)] if test.escalation else []
    return [section(test.code, lines), *after, _printed_dice(group)]
