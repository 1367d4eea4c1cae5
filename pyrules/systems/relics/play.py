"""The moves of a scene in play, what forbids them, and their lines in the log."""

from dataclasses import dataclass, replace
from typing import Annotated

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import BlockedMoveError, IllegalMoveError, InvalidInputError
from pyrules.core.fields import Whole
from pyrules.core.group import EVERYONE
from pyrules.core.ledger import Effect, Resource
from pyrules.core.play import Event as Happening
from pyrules.core.wording import counted, listed, quoted, signed
from pyrules.systems.relics.challenges import RATING, Challenge, Event
from pyrules.systems.relics.happenings import (
    Adjusted,
    CaughtUp,
    Overruled,
    Passed,
    Placed,
    Purpose,
    Recovered,
    Rolled,
    Settled,
    Shared,
    SpentDoom,
    Withdrew,
)
from pyrules.systems.relics.members import (
    DESTINY,
    DOOM,
    RESOURCES,
    STRESS,
    Character,
    Cohort,
    CohortTrait,
    able,
    is_stressed_out,
)
from pyrules.systems.relics.pools import (
    USUAL,
    Approach,
    Muster,
    challenge_muster,
    cohort_muster,
    trait_key,
)
from pyrules.systems.relics.rolls import resolve, roll_prompt
from pyrules.systems.relics.state import Phase, Scene
from pyrules.systems.relics.tests import Test

RESOLVED = Whole("Resolved dice", 0, RATING.high)
_RECOVERY = Test("stallion")
_PURPOSES: dict[Phase, Purpose] = {
    "cohort": "face",
    "challenges": "act",
    "test": "test",
    "recovery": "recover",
}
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


@dataclass(frozen=True)
class NextRoll:
    """A roll that can be made now, and its pool."""

    purpose: Purpose
    subject: str
    title: str
    muster: Muster
    task: Challenge | Test


def _resource(key: str) -> Resource:
    for each in RESOURCES:
        if each.key == key:
            return each
    raise InvalidInputError(f"This game has nothing called {quoted(key)}.", "resource")


@dataclass(frozen=True)
class RelicsPlay(Scene):
    """An Event or a Test in play. Each roll is two moves: `roll`, then `settle`."""

    @property
    def trait_tests(self) -> dict[str, tuple[Character, CohortTrait, Test]]:
        """The traits that call for a Test, by key. A Stressed Out PC gives none."""
        return {
            trait_key(owner, at): (owner, trait, test)
            for owner in self.group.members
            for at, trait in enumerate(owner.traits)
            if trait.test_type and not is_stressed_out(self.group, owner)
            for test in [Test(trait.test_type, trait.test_rating, is_solo=not owner.ally)]
        }

    @property
    def stallion_recovery(self) -> int:
        """1 for each PC with Stallion Expertise."""
        return sum(pc.rank("stallion") > 0 for pc in self.group.heroes)

    def next_roll(self, approach: Approach = USUAL) -> NextRoll | None:
        """The roll that the phase or the approach's trait calls for; `None` when there is none."""
        if approach.trait in self.trait_tests and self.phase not in ("dice", "over"):
            owner, trait, test = self.trait_tests[approach.trait]
            others = [pc.id for pc in self.group.heroes if test.is_solo and pc is not owner]
            muster = cohort_muster(self.group, test, approach, others)
            title = f"{owner.name}'s {trait.label} ({test.code})"
            return NextRoll("trait", approach.trait, title, muster, test)
        purpose = _PURPOSES.get(self.phase)
        if purpose in ("face", "act"):
            due = self.to_face if purpose == "face" else self.to_act
            challenge = next((each for each in due if each.id == approach.challenge), due[0])
            if purpose == "face":
                muster = cohort_muster(self.group, challenge, approach, self.turns.busy)
            else:
                muster = challenge_muster(self.group, challenge, self.left(challenge), approach)
            title = f"Facing {challenge.label}" if purpose == "face" else f"{challenge.label} acts"
            return NextRoll(purpose, challenge.id, title, muster, challenge)
        if purpose is None:
            return None
        test = self.setup if purpose == "test" and isinstance(self.setup, Test) else _RECOVERY
        title = test.code if purpose == "test" else "Stallion Test to recover"
        return NextRoll(purpose, "", title, cohort_muster(self.group, test, approach), test)

    def roll(self, called: Called, approach: Approach = USUAL, luck: Luck | None = None) -> Rolled:
        """Take the dice or the successes of the next roll, or roll it."""
        due = self.next_roll(approach)
        if due is None:
            raise self._out_of_turn()
        muster = due.muster
        roll = resolve(muster.pool, called, luck, self.group.rules.is_plain)
        team = tuple(pc.id for pc in sorted(muster.team, key=lambda pc: pc is not muster.leader))
        return Rolled(due.purpose, due.subject, due.title, roll, team, muster.cost, muster.dice)

    def place(self, modifier: int, to: int, source: int | None = None) -> Placed:
        """Move one of the pool's modifiers to another die, by position."""
        return Placed(self._on_table.roll.moved(modifier, to, source, self.group.rules.is_plain))

    def place_best(self) -> Placed:
        """Go back to the proposed placement."""
        roll = self._on_table.roll
        return Placed(roll.placed(self.group.rules.is_plain), is_best=True)

    def settle(self) -> Settled:
        """Let the dice on the table take effect."""
        return Settled()

    def end_turn(self) -> Passed:
        """Let the Challenges act now."""
        return Passed()

    def spend_doom(self, challenge: str) -> SpentDoom:
        """Add 1 Stress for 1 Doom."""
        return SpentDoom(challenge)

    def share(self, member: str) -> Shared:
        """One member takes 1 Stress, or sheds 1 in recovery."""
        return Shared({member: 1})

    def share_evenly(self) -> Shared:
        """Each point goes to the PC with the least Stress; in recovery, from whoever has most."""
        holders = (able(self.group) or self.group.heroes) if self.owed else self.group.members
        held = {each.id: self.group.total(STRESS.key, each.id) for each in holders}
        sign, amounts = 1 if self.owed else -1, dict[str, int]()
        for _ in range((self.owed or min(self.relief or 0, self.stress_held)) if held else 0):
            who = min(held, key=lambda key: sign * held[key])
            held[who] += sign
            amounts[who] = amounts.get(who, 0) + 1
        return Shared(amounts)

    def waive(self) -> Shared:
        """Drop what is left to share out."""
        return Shared({}, self.owed or self.relief or 0)

    def recover(self, is_skipped: bool = False) -> Recovered:
        """Recover without a Test, or not at all."""
        return Recovered(0 if is_skipped else self.stallion_recovery)

    def adjust(self, resource: str, value: object, holder: str = EVERYONE) -> Adjusted:
        """Bring a member's Stress, Agony or mark, or one of the pools, to a value."""
        kind = _resource(resource)
        holder = self.group.member(holder).id if kind.per_member else EVERYONE
        change = kind.amount.read(value) - self.group.total(resource, holder)
        return Adjusted(Effect(resource, change, holder))

    def catch_up(self, party_now: Cohort) -> CaughtUp:
        """Take in the Stress and pools that another run, or the GM, has changed meanwhile."""
        members = [each.id for each in self.group.members]
        effects = [
            Effect(key, change, holder)
            for key, per_member in ((each.key, each.per_member) for each in RESOURCES)
            for holder in (members if per_member else [EVERYONE])
            if (change := party_now.total(key, holder) - self.group.total(key, holder))
        ]
        return CaughtUp(tuple(effects))

    def overrule(self, challenge: str, resolved: Annotated[int, RESOLVED]) -> Overruled:
        """Set how many of a Challenge's dice are resolved."""
        most = self.challenge(challenge).rating
        return Overruled(challenge, Whole(RESOLVED.label, 0, most).read(resolved))

    def withdraw(self) -> Withdrew:
        """End the scene as it stands, and go on to recovery."""
        return Withdrew()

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
            case Adjusted(effect):
                if effect.holder:
                    self.group.member(effect.holder)
                return
            case CaughtUp():
                return
            case Overruled(challenge):
                self.challenge(challenge)
                return
        self.require_going()
        match event:
            case Rolled():
                self._check_roll(event)
            case Placed(roll) if roll.dice != self._on_table.roll.dice:
                raise IllegalMoveError("Other dice are on the table.")
            case Settled():
                self._require("dice")
            case Passed() | Withdrew():
                self._require("cohort")
            case Recovered():
                self._require("recovery")
            case SpentDoom(challenge):
                if self.challenge(challenge) not in self.doom_traits:
                    raise IllegalMoveError("It takes a Doom trait that has just caused Stress.")
                if not self.group.total(DOOM.key):
                    raise BlockedMoveError("There is no Doom to spend. Tap Doom to change that.")
            case Shared(amounts, waived):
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
            raise IllegalMoveError("A PC can face only one Challenge in a round.")
        if rolled.purpose == "act" and rolled.dice != due.muster.dice:
            raise IllegalMoveError("That Challenge has another number of unresolved dice now.")
        if rolled.cost > (held := self.group.total(DESTINY.key)):
            raise BlockedMoveError(
                f"Those traits cost {rolled.cost} Destiny, and the Cohort has {held}."
                " Tap Destiny to change that."
            )

    def consequence(self, rolled: Rolled) -> str:
        """What settling these dice does, in a few words."""
        successes = rolled.roll.successes
        if rolled.purpose == "face":
            gained = min(successes, self.left(self.challenge(rolled.subject)))
            return f"{counted(gained, 'die', 'dice')} resolved"
        if rolled.purpose == "act":
            return f"{successes} Stress"
        if rolled.purpose == "recover":
            return f"{successes} Stress to shed"
        known = self.trait_tests.get(rolled.subject)
        test = self.setup if rolled.purpose == "test" else known and known[2]
        return test.headline(test.counted(successes)) if isinstance(test, Test) else "Done"

    def side_effects(self, rolled: Rolled) -> list[str]:
        """What else settling these dice does."""
        (destiny, doom), roll = self.pool_gains(rolled), rolled.roll
        lines = [f"{rolled.cost} Destiny spent"] * bool(rolled.cost)
        lines += [f"+{destiny} Destiny"] * bool(destiny) + [f"+{doom} Doom"] * bool(doom)
        if rolled.purpose == "test" and isinstance(self.setup, Test):
            lines += self.setup.readings(self.setup.counted(roll.total))
        if rolled.purpose == "face":
            challenge = self.challenge(rolled.subject)
            spare = roll.total - self.left(challenge)
            lines += ["A Disaster"] * (roll.total < 0)
            lines += [f"{challenge.label} is resolved"] * (spare >= 0)
            lines += [f"{counted(spare, 'spare success', 'spare successes')} lost"] * (spare > 0)
            triggered = [each for each in self.challenges if each.after == challenge.id]
            lines += [f"{each.label} starts next round" for each in triggered if spare >= 0]
        return lines

    def describe(self, event: Happening) -> str:
        match event:
            case Rolled(purpose, _, title, roll, team):
                names = [each.name for key in team for each in self.group.members if each.id == key]
                is_all = len(team) == len(self.group.heroes)
                who = "" if is_all or purpose == "trait" or not names else f", {listed(names)}"
                return f"{title}{who}: {roll}."
            case Placed(roll):
                return f"Modifiers moved: {roll}."
            case Settled():
                rolled = self._on_table
                parts = [f"{rolled.title}: {self.consequence(rolled)}", *self.side_effects(rolled)]
                return " ".join(f"{part.rstrip('.')}." for part in parts)
            case SpentDoom(challenge):
                return f"{self.challenge(challenge).label}: 1 Doom adds 1 Stress."
            case Shared(amounts, waived):
                return self._describe_sharing(event) if amounts else f"{waived} Stress is waived."
            case Recovered(amount):
                return f"The Cohort can shed {amount} Stress." if amount else "No recovery."
            case Adjusted(effect):
                whose = f" for {self.group.member(effect.holder).name}" if effect.holder else ""
                return f"By hand: {signed(effect.amount)} {_resource(effect.resource).one}{whose}."
            case CaughtUp():
                return "Stress and the pools are brought up to date."
            case Overruled(challenge, resolved):
                return f"By hand: {self.challenge(challenge).label} has {resolved} resolved."
        return "The Cohort's turn ends." if isinstance(event, Passed) else "The scene ends."

    def _describe_sharing(self, event: Shared) -> str:
        members, later = [self.group.member(who) for who in event.amounts], self.after(event).group
        verb = "takes" if self.owed else "sheds"
        shares = listed([f"{each.name} {verb} {event.amounts[each.id]}" for each in members])
        out = [
            f" {each.name} is Stressed Out."
            for each in members
            if is_stressed_out(later, each) and not is_stressed_out(self.group, each)
        ]
        return f"{shares} Stress.{''.join(out)}"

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
