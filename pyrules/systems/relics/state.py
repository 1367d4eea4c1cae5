"""Where a scene stands, and how each happening changes that. `play.py` has the moves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Whole
from pyrules.core.ledger import Effect
from pyrules.core.play import Event as Happening
from pyrules.core.play import Play
from pyrules.systems.relics import happenings
from pyrules.systems.relics.challenges import Challenge, Event
from pyrules.systems.relics.happenings import Rolled
from pyrules.systems.relics.members import (
    DESTINY,
    DOOM,
    RESOURCES,
    STRESS,
    Character,
    Cohort,
    able,
    room,
)
from pyrules.systems.relics.readings import Test

Phase = Literal["dice", "test", "cohort", "challenges", "stress", "recovery", "relief", "over"]
PHASE_NAMES: dict[Phase, str] = {
    "dice": "Dice on the table",
    "test": "Ready to roll",
    "cohort": "The Cohort's turn",
    "challenges": "The Challenges' turn",
    "stress": "Sharing out Stress",
    "recovery": "Recovery",
    "relief": "Recovery",
    "over": "Over",
}
ESCALATION = "escalation"
_LARGEST_TOTAL = 9999


def _checked(group: Cohort) -> Cohort:
    for each in RESOURCES:
        for total in group.totals.get(each.key, {}).values():
            Whole(each.amount.label, 0, _LARGEST_TOTAL).read(total)
    return group


@dataclass(frozen=True)
class Turns:
    """What has happened in this round, by id."""

    busy: tuple[str, ...] = ()
    faced: tuple[str, ...] = ()
    is_cohort_done: bool = False
    acted: tuple[str, ...] = ()
    caused_stress: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene(Play[Event | Test, Cohort]):
    """An Event, or a Test and what it escalates to. The group's totals are kept up to date."""

    EVENTS = happenings.ALL
    round: int = 1
    turns: Turns = field(default_factory=Turns)
    resolved: Mapping[str, int] = field(default_factory=dict)
    ended_in: Mapping[str, int] = field(default_factory=dict)
    """The round in which each Challenge was resolved."""
    pending: Rolled | None = None
    is_moved: bool = False
    """Whether the table has moved a modifier on the pending dice."""
    tested: int | None = None
    """The Test's total, once it is made."""
    tester: str = ""
    """The PC who made it alone."""
    has_recovery: bool = False
    """Whether its Stress is followed by recovery, even with no Challenge."""
    earned: frozenset[str] = frozenset()
    """The traits whose Tests are passed, and that no roll has used yet."""
    owed: int = 0
    relief: int | None = None
    """The Stress still to shed; `None` until the recovery is known."""
    disasters: tuple[int, ...] = ()
    has_withdrawn: bool = False
    changes: Mapping[tuple[str, str], int] = field(default_factory=dict)

    @cached_property
    def challenges(self) -> tuple[Challenge, ...]:
        """An Event's, or the one that a Test has started."""
        test = self.setup
        if isinstance(test, Event):
            return test.challenges
        if self.successes is None or not (test.escalation and test.escalates_at(self.successes)):
            return ()
        return (replace(test.escalation, id=ESCALATION, after=""),)

    @property
    def successes(self) -> int | None:
        """The Test's result, once it is made."""
        if isinstance(self.setup, Event) or self.tested is None:
            return None
        return self.setup.counted(self.tested)

    def challenge(self, challenge_id: str) -> Challenge:
        """The Challenge with this id."""
        for each in self.challenges:
            if each.id == challenge_id:
                return each
        raise InvalidInputError("That Challenge is not in this scene.", "challenge")

    def left(self, challenge: Challenge) -> int:
        """Its unresolved dice."""
        return max(0, challenge.rating - self.resolved.get(challenge.id, 0))

    def has_started(self, challenge: Challenge) -> bool:
        """A triggered Challenge starts in the round after its trigger is resolved."""
        return not challenge.after or self.ended_in.get(challenge.after, self.round) < self.round

    @property
    def open(self) -> list[Challenge]:
        """The Challenges that have started and are unresolved."""
        return [each for each in self.challenges if self.left(each) and self.has_started(each)]

    @property
    def to_face(self) -> list[Challenge]:
        """The open Challenges that nobody has faced in this round."""
        return [each for each in self.open if each.id not in self.turns.faced]

    @property
    def to_act(self) -> list[Challenge]:
        """The open Challenges that have yet to act in this round."""
        return [each for each in self.open if each.id not in self.turns.acted]

    @property
    def doom_traits(self) -> list[Challenge]:
        """The Challenges on whose Stress the GM may spend Doom now."""
        hurt = self.turns.caused_stress if self.phase == "stress" else ()
        return [each for each in self.challenges if each.id in hurt and each.doom_trait]

    @property
    def is_going(self) -> bool:
        """Whether there is still a Challenge to resolve."""
        return not self.has_withdrawn and any(map(self.left, self.challenges))

    @property
    def stress_held(self) -> int:
        """All the Stress that the members have."""
        return sum(self.group.total(STRESS.key, each.id) for each in self.group.members)

    @property
    def first_to_take(self) -> Character | None:
        """The PC who made a Test alone, while its Stress is shared out and they have room."""
        if not self.owed or self.turns.acted:
            return None
        testers = [pc for pc in self.group.heroes if pc.id == self.tester]
        return next((pc for pc in testers if room(self.group, pc)), None)

    @cached_property
    def phase(self) -> Phase:
        """What the table does next."""
        if self.pending:
            return "dice"
        if isinstance(self.setup, Test) and self.tested is None:
            return "test"
        if self.is_going and self.turns.is_cohort_done and self.to_act:
            return "challenges"
        if self.owed:
            return "stress"
        if self.is_going:
            return "cohort"
        if self.relief == 0 or not (self.challenges or self.has_recovery) or not self.stress_held:
            return "over"
        return "recovery" if self.relief is None else "relief"

    def effects(self) -> tuple[Effect, ...]:
        return tuple(Effect(key, amount, holder) for (key, holder), amount in self.changes.items())

    def after(self, event: Happening) -> Self:
        return self._applied(event)._moved_on()

    def amended(self, setup: Event | Test) -> Self:
        new = replace(self, setup=setup)
        rolled = self.pending
        is_aimed = rolled and rolled.purpose in ("face", "act")
        if rolled and is_aimed and all(each.id != rolled.subject for each in new.challenges):
            new = replace(new, pending=None)
        return new._moved_on()

    @classmethod
    def start(cls, setup: Event | Test, group: Cohort) -> Self:
        return super().start(setup, _checked(group))

    def regrouped(self, group: Cohort) -> Self:
        return replace(self, group=_checked(group))._moved_on()

    def _applied(self, event: Happening) -> Self:
        match event:
            case happenings.Rolled():
                return replace(self, pending=event, is_moved=False)
            case happenings.Placed(roll, is_best) if self.pending:
                return replace(self, pending=replace(self.pending, roll=roll), is_moved=not is_best)
            case happenings.Settled() if self.pending:
                return replace(self, pending=None)._settled(self.pending)
            case happenings.Passed():
                return replace(self, turns=replace(self.turns, is_cohort_done=True))
            case happenings.SpentDestiny(_, cost):
                return self._gaining([Effect(DESTINY.key, -cost)])
            case happenings.SpentDoom():
                return replace(self._gaining([Effect(DOOM.key, -1)]), owed=self.owed + 1)
            case happenings.Shared(amounts, waived):
                spent, sign = sum(amounts.values()) + waived, 1 if self.owed else -1
                new = self._gaining(Effect(STRESS.key, sign * n, who) for who, n in amounts.items())
                if self.owed:
                    return replace(new, owed=self.owed - spent)
                return replace(new, relief=(self.relief or 0) - spent)
            case happenings.Recovered(amount):
                return replace(self, relief=amount)
            case happenings.Adjusted(effect):
                return self._gaining([effect])
            case happenings.CaughtUp(effects):
                return replace(self._gaining(effects), changes=self.changes)
            case happenings.Overruled(challenge, resolved):
                return replace(self, resolved={**self.resolved, challenge: resolved})
        assert isinstance(event, happenings.Withdrew)
        return replace(self, has_withdrawn=True)

    def pool_gains(self, rolled: Rolled) -> tuple[int, int]:
        """The Destiny and Doom that a roll brings: only on a Cohort turn, and never at Common."""
        if rolled.purpose != "face" or self.challenge(rolled.subject).threat == "common":
            return 0, 0
        return rolled.roll.destiny, rolled.roll.doom

    def _settled(self, rolled: Rolled) -> Self:
        (destiny, doom), roll, turns = self.pool_gains(rolled), rolled.roll, self.turns
        new = self._gaining([Effect(DESTINY.key, destiny - rolled.cost), Effect(DOOM.key, doom)])
        new, subject = replace(new, earned=self.earned.difference(rolled.earned)), rolled.subject
        match rolled.purpose:
            case "face":
                gained = min(roll.successes, self.left(self.challenge(subject)))
                return replace(
                    new,
                    resolved={**self.resolved, subject: self.resolved.get(subject, 0) + gained},
                    turns=replace(
                        turns, busy=turns.busy + rolled.team, faced=(*turns.faced, subject)
                    ),
                    disasters=self.disasters + (self.round,) * (roll.total < 0),
                )
            case "act":
                hurt = turns.caused_stress + (subject,) * (roll.total > 0)
                turns = replace(turns, acted=(*turns.acted, subject), caused_stress=hurt)
                return replace(new, turns=turns, owed=self.owed + roll.successes)
            case "test" if isinstance(self.setup, Test):
                stress = self.setup.stress_at(self.setup.counted(roll.total))
                return replace(
                    new,
                    tested=roll.total,
                    tester=rolled.team[0] if self.setup.is_solo and rolled.team else "",
                    has_recovery=rolled.has_recovery and stress > 0,
                    owed=stress,
                )
            case "trait" if rolled.is_passed:
                return replace(new, earned=new.earned | {subject})
            case "recover":
                return replace(new, relief=roll.successes)
        return new

    def _gaining(self, effects: Iterable[Effect]) -> Self:
        totals, changes = dict(self.group.totals), dict(self.changes)
        for each in effects:
            had = totals.get(each.resource, {}).get(each.holder, 0)
            if change := max(each.amount, -had):
                totals[each.resource] = {**totals.get(each.resource, {}), each.holder: had + change}
                key = each.resource, each.holder
                changes[key] = changes.get(key, 0) + change
        return replace(self, group=replace(self.group, totals=totals), changes=changes)

    def _moved_on(self) -> Self:
        """Note what is resolved, and end the Cohort's turn or the round when it is spent."""
        done = [each.id for each in self.challenges if not self.left(each)]
        new = replace(self, ended_in={key: self.ended_in.get(key, self.round) for key in done})
        if new.pending or not new.is_going:
            return new
        is_anybody_free = any(pc.id not in new.turns.busy for pc in able(new.group))
        if not new.to_face or (new.turns.faced and not is_anybody_free):
            new = replace(new, turns=replace(new.turns, is_cohort_done=True))
        if new.turns.is_cohort_done and not new.to_act and not new.owed:
            return replace(new, round=new.round + 1, turns=Turns())
        return new
