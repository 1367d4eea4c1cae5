"""A Complex Test in play."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.fields import Checked
from pyrules.core.play import Event
from pyrules.core.turn_plans import Option
from pyrules.core.turn_tests import events
from pyrules.core.turn_tests.play import TurnPlay
from pyrules.systems.mcdm_playtest.complex_tests import Approach, ComplexTest, pair
from pyrules.systems.mcdm_playtest.heroes import TN, Characteristic, Hero, Party, Skill
from pyrules.systems.mcdm_playtest.rolls import (
    BANES,
    BONUS,
    BOONS,
    Attempt,
    Roll,
    attempt_by,
    pair_name,
    resolve,
    roll_prompt,
    target_number,
)


@dataclass(frozen=True)
class Tested(Event):
    """A hero's Test. `is_overruled` when the Director allowed what the rules would not."""

    TAG = "tested"
    hero: str
    roll: Roll
    characteristic: Characteristic | None = None
    skill: str = ""
    approach: str = ""
    is_overruled: bool = False


@dataclass(frozen=True)
class Assisted(Event):
    """A hero gives a boon to another's next Test."""

    TAG = "assisted"
    hero: str
    target: str
    is_overruled: bool = False


@dataclass(frozen=True)
class Draft(Checked):
    """What a hero is about to try: a listed approach, any pair, or nothing in particular.

    `tn` and `bonus` replace the usual ones; `boons` and `banes` are added.
    """

    approach: str = ""
    characteristic: Characteristic | None = None
    skill: Skill = ""
    tn: Annotated[int | None, TN.or_none] = None
    bonus: Annotated[int | None, BONUS.or_none] = None
    boons: Annotated[int, BOONS] = 0
    banes: Annotated[int, BANES] = 0


ANYTHING = Draft()


@dataclass(frozen=True)
class ComplexPlay(TurnPlay[ComplexTest, Party]):
    """A Complex Test at one moment."""

    EVENTS = (Tested, Assisted, *events.EVENTS)

    def _pair_of(self, draft: Draft) -> Approach | Draft:
        return self.approach(draft.approach) if draft.approach else draft

    def attempt(self, hero: Hero, draft: Draft = ANYTHING) -> Attempt:
        """What a hero would roll, with any assists that are waiting for them."""
        way, typical = self._pair_of(draft), self.setup.typical
        tn = target_number(draft.tn or way.tn or typical.tn, self.group.rules)
        own = attempt_by(hero, way.characteristic, way.skill, tn, typical)
        boons = own.boons + draft.boons + len(self.assists.get(hero.id, ()))
        return Attempt(tn, own.bonus if draft.bonus is None else draft.bonus, boons, draft.banes)

    def _find_options(self, hero: Hero) -> list[Option]:
        options = []
        for key, way in self.listed.items():
            spends = None if self.setup.allows_repeats else pair(way.characteristic, way.skill)
            if not self.is_spent(hero.id, spends):
                tn = target_number(way.tn, self.group.rules)
                attempt = attempt_by(hero, way.characteristic, way.skill, tn, self.setup.typical)
                options.append(Option(key, attempt.odds_key, spends))
        return options

    def detail(self, key: str) -> list[str]:
        way = self.listed[key]
        name = pair_name(way.characteristic, way.skill) if way.name else ""
        return [name, f"TN {target_number(way.tn, self.group.rules)}"]

    def objection(self, hero: Hero, draft: Draft = ANYTHING) -> str:
        """Why the rules forbid this turn; empty when they allow it."""
        way = self._pair_of(draft)
        return self._objection(hero, pair(way.characteristic, way.skill), draft.approach)

    def test(
        self,
        hero: str,
        called: Called,
        draft: Draft = ANYTHING,
        luck: Luck | None = None,
        overrule: bool = False,
    ) -> Tested:
        """Take a hero's Test as an outcome, a total or dice, or roll it."""
        member, way = self.group.member(hero), self._pair_of(draft)
        roll = resolve(self.attempt(member, draft), called, luck)
        is_overruled = overrule and bool(self.objection(member, draft))
        return Tested(hero, roll, way.characteristic, way.skill, draft.approach, is_overruled)

    def assist(self, hero: str, target: str, overrule: bool = False) -> Assisted:
        """Spend a hero's turn on a boon for another."""
        return Assisted(hero, target, overrule and hero in self.acted)

    def _objection_to(self, event: Event) -> str:
        match event:
            case Tested(hero, _, characteristic, skill, key, False):
                return self._objection(self.group.member(hero), pair(characteristic, skill), key)
            case Assisted(hero, target, is_overruled):
                self._require_two(hero, target)
                return "" if is_overruled else self._objection(self.group.member(hero))
        return super()._objection_to(event)

    def after(self, event: Event) -> Self:
        match event:
            case Tested(hero, roll, characteristic, skill, approach):
                spends, name = pair(characteristic, skill), pair_name(characteristic, skill)
                return self._using(hero, spends, name)._tested(hero, roll.is_success, approach)
            case Assisted(hero, target):
                return self._assisted(hero, target, None)
        return super().after(event)

    def describe(self, event: Event) -> str:
        match event:
            case Tested(hero, roll, characteristic, skill, key, is_overruled):
                way = (
                    self.listed[key].title
                    if key in self.listed
                    else pair_name(characteristic, skill)
                )
                verb = "succeeds" if roll.is_success else "fails"
                result = f": {roll.text} against TN {roll.attempt.tn}" if roll.text else ""
                leave = ", by the Director's leave" if is_overruled else ""
                return f"{self._name(hero)} {verb}{f' at {way}' if way else ''}{result}{leave}."
            case Assisted(hero, target):
                return f"{self._name(hero)} assists {self._name(target)}."
        return super().describe(event)

    def prompt(self, event: Event) -> RollPrompt | None:
        if not isinstance(event, Tested):
            return None
        return roll_prompt(self.group.member(event.hero).name, event.roll.attempt)

    def rerolled(self, event: Event, called: Called, luck: Luck | None = None) -> Event:
        if not isinstance(event, Tested):
            return super().rerolled(event, called, luck)
        return replace(event, roll=resolve(event.roll.attempt, called, luck))
