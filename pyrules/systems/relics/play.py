"""The moves of a scene in play, and what forbids them."""

from dataclasses import dataclass, replace
from typing import Annotated

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import BlockedMoveError, IllegalMoveError
from pyrules.core.fields import Whole
from pyrules.core.group import EVERYONE
from pyrules.core.ledger import Effect
from pyrules.core.play import Event as Happening
from pyrules.core.wording import counted, listed
from pyrules.systems.relics import happenings, narration
from pyrules.systems.relics.challenges import Event
from pyrules.systems.relics.happenings import RESOLVED, Rolled
from pyrules.systems.relics.members import (
    DESTINY,
    DOOM,
    RESOURCES,
    STRESS,
    Character,
    Cohort,
    CohortTrait,
    able,
    resource_named,
    room,
)
from pyrules.systems.relics.next_rolls import NextRoll, next_roll, traits_at_hand
from pyrules.systems.relics.pools import USUAL, Approach
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.rolls import resolve, roll_prompt
from pyrules.systems.relics.state import PHASE_NAMES, Phase, Scene


@dataclass(frozen=True)
class RelicsPlay(Scene):
    """An Event or a Test in play. Each roll is two moves: `roll`, then `settle`."""

    @property
    def stallion_recovery(self) -> int:
        """1 for each PC with Stallion Expertise."""
        return sum(pc.rank("stallion") > 0 for pc in self.group.heroes)

    @property
    def trait_tests(self) -> dict[str, tuple[Character, CohortTrait, Test]]:
        """The traits whose Tests can be made now, by key."""
        return {
            key: (owner, trait, replace(trait.test, is_solo=not owner.ally))
            for key, (owner, trait) in traits_at_hand(self).items()
            if trait.test
        }

    def next_roll(self, approach: Approach = USUAL) -> NextRoll | None:
        """The roll that the phase or the approach's trait calls for; `None` when there is none."""
        return next_roll(self, approach)

    def consequence(self, rolled: Rolled) -> str:
        """What settling these dice does, in a few words."""
        return narration.consequence(self, rolled)

    def side_effects(self, rolled: Rolled) -> list[str]:
        """What else settling these dice does."""
        return narration.side_effects(self, rolled)

    def roll(self, called: Called, approach: Approach = USUAL, luck: Luck | None = None) -> Rolled:
        """Take the dice or the successes of the next roll, or roll it."""
        due = self.next_roll(approach)
        if due is None:
            raise self._out_of_turn()
        muster, task = due.muster, due.task
        used = [each for each in muster.traits if each.is_on]
        team = [pc.id for pc in sorted(muster.team, key=lambda pc: pc is not muster.leader)]
        # A vehicle goes with the part of a split Cohort that uses its traits.
        team += dict.fromkeys(e.owner.id for e in used if e.owner.ally and due.purpose == "face")
        return Rolled(
            due.purpose,
            due.subject,
            due.title,
            resolve(muster.pool, called, luck, self.group.rules.is_plain),
            tuple(team),
            due.fee + sum(each.trait.cost for each in used if each.key not in self.earned),
            muster.dice,
            target=task.target if due.purpose == "trait" and isinstance(task, Test) else None,
            earned=tuple(each.key for each in used if each.key in self.earned),
            has_recovery=due.purpose == "test",
        )

    def place(self, modifier: int, to: int, source: int | None = None) -> happenings.Placed:
        """Move one of the pool's modifiers to another die, by position."""
        return happenings.Placed(
            self._on_table.roll.moved(modifier, to, source, self.group.rules.is_plain)
        )

    def place_best(self) -> happenings.Placed:
        """Go back to the proposed placement."""
        roll = self._on_table.roll
        return happenings.Placed(roll.placed(self.group.rules.is_plain), is_best=True)

    def settle(self) -> happenings.Settled:
        """Let the dice on the table take effect."""
        return happenings.Settled()

    def end_turn(self) -> happenings.Passed:
        """Let the Challenges act now."""
        return happenings.Passed()

    def spend_destiny(self, trait: str) -> happenings.SpentDestiny:
        """Pay for a trait, by its key, that has no modifiers and no Test."""
        owner, paid = traits_at_hand(self).get(trait, (None, None))
        if not (owner and paid and paid.is_only_paid_for):
            raise IllegalMoveError("There is no such trait to pay for now.")
        return happenings.SpentDestiny(f"{owner.name}'s {paid.label}", paid.cost)

    def spend_doom(self, challenge: str) -> happenings.SpentDoom:
        """Add 1 Stress for 1 Doom."""
        return happenings.SpentDoom(challenge)

    def share(self, member: str) -> happenings.Shared:
        """One member takes 1 Stress, or sheds 1 in recovery."""
        return happenings.Shared({member: 1})

    def share_evenly(self) -> happenings.Shared:
        """Each point goes to the PC with the least Stress; in recovery, from whoever has most.

        A PC who made a Test alone first takes all of its Stress that they have room for.
        """
        holders = (able(self.group) or self.group.heroes) if self.owed else self.group.members
        held = {each.id: self.group.total(STRESS.key, each.id) for each in holders}
        sign, amounts, first = 1 if self.owed else -1, dict[str, int](), self.first_to_take
        own = [first.id] * room(self.group, first) if first else []
        for _ in range((self.owed or min(self.relief or 0, self.stress_held)) if held else 0):
            who = own.pop() if own else min(held, key=lambda key: sign * held[key])
            held[who] += sign
            amounts[who] = amounts.get(who, 0) + 1
        return happenings.Shared(amounts)

    def waive(self) -> happenings.Shared:
        """Drop what is left to share out."""
        return happenings.Shared({}, self.owed or self.relief or 0)

    def recover(self, is_skipped: bool = False) -> happenings.Recovered:
        """Recover without a Test, or not at all."""
        return happenings.Recovered(0 if is_skipped else self.stallion_recovery)

    def adjust(self, resource: str, value: object, holder: str = EVERYONE) -> happenings.Adjusted:
        """Bring a member's Stress, Agony or mark, or one of the pools, to a value."""
        kind = resource_named(resource)
        holder = self.group.member(holder).id if kind.per_member else EVERYONE
        change = kind.amount.read(value) - self.group.total(resource, holder)
        return happenings.Adjusted(Effect(resource, change, holder))

    def catch_up(self, party_now: Cohort) -> happenings.CaughtUp:
        """Take in the Stress and pools that another run, or the GM, has changed meanwhile."""
        members = [each.id for each in self.group.members]
        effects = [
            Effect(key, change, holder)
            for key, per_member in ((each.key, each.per_member) for each in RESOURCES)
            for holder in (members if per_member else [EVERYONE])
            if (change := party_now.total(key, holder) - self.group.total(key, holder))
        ]
        return happenings.CaughtUp(tuple(effects))

    def overrule(self, challenge: str, resolved: Annotated[int, RESOLVED]) -> happenings.Overruled:
        """Set how many of a Challenge's dice are resolved."""
        most = self.challenge(challenge).rating
        return happenings.Overruled(challenge, Whole(RESOLVED.label, 0, most).read(resolved))

    def withdraw(self) -> happenings.Withdrew:
        """End the scene as it stands, and go on to recovery."""
        return happenings.Withdrew()

    @property
    def _on_table(self) -> Rolled:
        if not self.pending:
            raise IllegalMoveError("There are no dice on the table.")
        return self.pending

    def _out_of_turn(self) -> IllegalMoveError:
        return IllegalMoveError(f"That cannot happen now ({PHASE_NAMES[self.phase]}).")

    def _require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise self._out_of_turn()

    def check(self, event: Happening) -> None:
        match event:
            case happenings.Adjusted(effect):
                if effect.holder:
                    self.group.member(effect.holder)
                return
            case happenings.CaughtUp():
                return
            case happenings.Overruled(challenge):
                self.challenge(challenge)
                return
        self.require_going()
        match event:
            case happenings.Rolled():
                self._check_roll(event)
            case happenings.Placed(roll) if roll.dice != self._on_table.roll.dice:
                raise IllegalMoveError("Other dice are on the table.")
            case happenings.Settled():
                self._require("dice")
            case happenings.Passed() | happenings.Withdrew():
                self._require("cohort")
            case happenings.Recovered():
                self._require("recovery")
            case happenings.SpentDestiny(_, cost):
                self._require_destiny(cost)
            case happenings.SpentDoom(challenge):
                if self.challenge(challenge) not in self.doom_traits:
                    raise IllegalMoveError("It takes a Doom trait that has just caused Stress.")
                if not self.group.total(DOOM.key):
                    raise BlockedMoveError("There is no Doom to spend. Tap Doom to change that.")
            case happenings.Shared(amounts, waived):
                self._require("stress", "relief")
                if sum(amounts.values()) + waived > (self.owed or self.relief or 0):
                    raise IllegalMoveError("There is not that much left to share out.")
                for who, amount in amounts.items():
                    name = self.group.member(who).name
                    if not self.owed and amount > self.group.total(STRESS.key, who):
                        raise IllegalMoveError(f"{name} has no Stress left to shed.")

    def _check_roll(self, rolled: Rolled) -> None:
        due = self.next_roll(Approach(challenge=rolled.subject, trait=rolled.subject))
        if due is None or (due.purpose, due.subject) != (rolled.purpose, rolled.subject):
            raise self._out_of_turn()
        if rolled.purpose == "face" and set(rolled.team) & set(self.turns.busy):
            raise IllegalMoveError("A PC or a vehicle can face only one Challenge in a round.")
        if rolled.purpose == "act" and rolled.dice != due.muster.dice:
            raise IllegalMoveError("That Challenge has another number of unresolved dice now.")
        if not self.earned.issuperset(rolled.earned):
            raise IllegalMoveError("That roll uses a trait whose Test was not passed.")
        self._require_destiny(rolled.cost)

    def _require_destiny(self, cost: int) -> None:
        if cost > (held := self.group.total(DESTINY.key)):
            raise BlockedMoveError(
                f"That would cost {cost} Destiny, and the Cohort has {held}."
                " Tap Destiny to change that."
            )

    def describe(self, event: Happening) -> str:
        return narration.log_line(self, event)

    def describe_amendment(self, setup: Event | Test) -> str:
        if isinstance(setup, Test) and self.tested is None:
            return f"The Test is now {setup.code}."
        changed = [c for c in replace(self, setup=setup).challenges if c not in self.challenges]
        names = [each.heading for each in changed]
        return f"Now {listed(names)}." if names else super().describe_amendment(setup)

    @property
    def outcome(self) -> str | None:
        if self.phase != "over":
            return None
        if self.has_withdrawn:
            return "Left unresolved"
        if isinstance(self.setup, Test) and not self.challenges:
            return self.setup.headline(self.successes or 0)
        return f"Resolved in {counted(self.round, 'round')}"

    @property
    def status(self) -> str:
        return self.outcome or (f"Round {self.round}" if self.is_going else PHASE_NAMES[self.phase])

    def prompt(self, event: Happening) -> RollPrompt | None:
        return roll_prompt(event.title, event.roll.pool) if isinstance(event, Rolled) else None

    def rerolled(self, event: Happening, called: Called, luck: Luck | None = None) -> Happening:
        if not isinstance(event, Rolled):
            return super().rerolled(event, called, luck)
        return replace(
            event, roll=resolve(event.roll.pool, called, luck, self.group.rules.is_plain)
        )
