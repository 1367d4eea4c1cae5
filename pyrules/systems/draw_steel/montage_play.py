"""A montage in play."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pyrules.core.dice import Called, Luck
from pyrules.core.errors import IllegalMoveError
from pyrules.core.ledger import Effect
from pyrules.core.play import Event
from pyrules.core.turn_plans import Option
from pyrules.core.turn_tests import events
from pyrules.core.turn_tests.play import TurnPlay
from pyrules.systems.draw_steel.heroes import Hero, Party
from pyrules.systems.draw_steel.montage_drafts import ANYTHING, Draft, Way, plain_try
from pyrules.systems.draw_steel.montage_events import Assisted, Revealed, Tested
from pyrules.systems.draw_steel.montages import Montage, Obstacle
from pyrules.systems.draw_steel.rolls import (
    Attempt,
    Outcome,
    Roll,
    best_of,
    resolve,
    score_of,
    succeeds,
)
from pyrules.systems.draw_steel.stakes import Counted, Rerolled, Staked, carried, count_stakes

_NO_OBSTACLE = Obstacle()


@dataclass(frozen=True)
class MontagePlay(Staked[Montage], TurnPlay[Montage, Party]):
    """A montage at one moment. Its `assists` are the `Assisted` events that wait for each hero."""

    EVENTS = (Tested, Assisted, Revealed, Rerolled, Counted, *events.EVENTS)
    LEAD = 2
    PARTIAL_AT_FAILURE_LIMIT = True
    outcomes: tuple[Outcome | None, ...] = ()
    revealed: frozenset[str] = frozenset()
    latest: tuple[Any, Tested | Assisted] | None = None
    """The roll just made and the state before it, for as long as a token could replace it."""

    @cached_property
    def in_play(self) -> dict[str, Obstacle]:
        return {k: o for k, o in self.listed.items() if not o.is_twist or k in self.revealed}

    @property
    def earned(self) -> tuple[Effect, ...]:
        return carried(self.group.rules, *count_stakes(self.outcomes))

    @property
    def rerollable(self) -> dict[str, Roll]:
        return {self.latest[1].hero: self.latest[1].roll} if self.latest else {}

    @cached_property
    def _open_skills(self) -> dict[str, set[str]]:
        return {}

    def unspent(self, hero: Hero, skills: Iterable[str]) -> list[str]:
        """Those of these skills that the hero has and may still use."""
        if hero.id not in self._open_skills:
            own = map(str.casefold, hero.skills)
            self._open_skills[hero.id] = {s for s in own if not self.is_spent(hero.id, s)}
        left = self._open_skills[hero.id]
        return [skill for skill in skills if skill.casefold() in left]

    def spare_first(self, hero: Hero) -> list[str]:
        """A hero's unspent skills, those that no obstacle lists first."""
        return sorted(self.unspent(hero, hero.skills), key=lambda s: s.casefold() in self._wanted)

    @cached_property
    def _wanted(self) -> set[str]:
        return {skill.casefold() for each in self.in_play.values() for skill in each.skills}

    def _is_helpers(self, hero: str, skill: str) -> bool:
        helps = self.assists.get(hero, ())
        return bool(skill) and any(each.skill.casefold() == skill.casefold() for each in helps)

    def _usable(self, hero: Hero, obstacle: Obstacle) -> list[str]:
        skills = self.unspent(hero, obstacle.skills)
        return skills and [skill for skill in skills if not self._is_helpers(hero.id, skill)]

    def _helping_skill(self, hero: Hero, obstacle: Obstacle, target: str) -> str:
        """One that the obstacle lists, or else a spare one; if possible, none of the tester's."""
        tester = self.group.member(target)
        theirs = {s.casefold() for s in self.unspent(tester, obstacle.skills or self._wanted)}
        offered = self.unspent(hero, obstacle.skills) or self.spare_first(hero)
        return min(offered, key=lambda skill: skill.casefold() in theirs, default="")

    def way(self, hero: Hero, draft: Draft = ANYTHING) -> Way:
        """A hero's best characteristic and first unspent skill, where the draft leaves it open."""
        obstacle = self.approach(draft.approach) if draft.approach else _NO_OBSTACLE
        characteristic = draft.characteristic or best_of(hero, obstacle.characteristics)
        typical, skill = self.setup.typical, draft.skill
        score = score_of(hero, characteristic, typical) if draft.score is None else draft.score
        if draft.target:
            skill = skill or (
                self._helping_skill(hero, obstacle, draft.target) if hero.scores else ""
            )
            is_skilled = True
        elif skill or draft.is_skilled is not None:
            is_skilled = bool(skill or draft.is_skilled)
        elif hero.scores and (characteristic or obstacle.skills):
            skill = next(iter(self._usable(hero, obstacle)), "")
            is_skilled = bool(skill)
        else:
            is_skilled = typical.is_skilled and bool(obstacle.skills or not characteristic)
        return Way(characteristic, score, skill, is_skilled)

    def attempt(self, hero: Hero, draft: Draft = ANYTHING) -> Attempt:
        """What a hero would roll. A test has any assists that are waiting for them."""
        bonus = self.way(hero, draft).bonus
        if draft.target:
            return Attempt(bonus, draft.edges, draft.banes, None)
        usual = self.approach(draft.approach) if draft.approach else self.setup.typical
        own = Attempt(bonus, draft.edges, draft.banes, draft.difficulty or usual.difficulty)
        return own.helped(self.helps(hero.id))

    def helps(self, hero: str) -> tuple[int, ...]:
        """The tiers of the assists that wait for a hero's next test, and any bane carried."""
        return (*(e.roll.tier for e in self.assists.get(hero, ())), *self.banes_carried(hero))

    def spending(self, skill: str) -> str | None:
        """What using a skill takes from a plan."""
        return None if self.setup.allows_repeats else skill.casefold()

    def _find_options(self, hero: Hero) -> list[Option]:
        """Each obstacle with no skill, then with each that the hero has left."""
        options = []
        for key, obstacle in self.in_play.items():
            plain = self.way(hero, plain_try(key))
            bonus = plain.score if plain.skill else plain.bonus
            options.append(Option(key, (obstacle.difficulty, bonus, 0, 0)))
            for skill in self._usable(hero, obstacle) if plain.skill else ():
                test = (obstacle.difficulty, plain.bonus, 0, 0)
                options.append(Option(key, test, self.spending(skill), skill))
        return options

    def detail(self, key: str) -> list[str]:
        obstacle = self.listed[key]
        return [
            "Twist" if obstacle.is_twist else "",
            obstacle.difficulty.capitalize(),
            " or ".join(each.capitalize() for each in obstacle.characteristics),
            ", ".join(obstacle.skills),
        ]

    def objection(self, hero: Hero, draft: Draft = ANYTHING) -> str:
        """Why the rules forbid this turn; empty when they allow it."""
        skill = self.way(hero, draft).skill
        if draft.target:
            return self._objection_to_assist(hero, skill)
        return self.objection_to_test(hero, skill, draft.approach)

    def objection_to_test(self, hero: Hero, skill: str, obstacle: str) -> str:
        """The same, for a test whose skill is known."""
        if objection := self._objection(hero, skill.casefold(), obstacle):
            return objection
        if obstacle in self.listed and obstacle not in self.in_play:
            return "That twist has not been revealed."
        is_shared = self._is_helpers(hero.id, skill)
        return f"{hero.name}'s helper used {skill}, so the test cannot." if is_shared else ""

    def _objection_to_assist(self, hero: Hero, skill: str) -> str:
        has_none = not skill and hero.scores and not self.unspent(hero, hero.skills)
        lack = f"{hero.name} has no skill left to assist with." if has_none else ""
        return self._objection(hero, skill.casefold()) or lack

    def test(
        self,
        hero: str,
        called: Called,
        draft: Draft = ANYTHING,
        luck: Luck | None = None,
        overrule: bool = False,
    ) -> Tested | Assisted:
        """Take a hero's roll as a tier, a total or dice, or roll it."""
        member = self.group.member(hero)
        roll = resolve(self.attempt(member, draft), called, luck)
        skill = self.way(member, draft).skill
        is_overruled = overrule and bool(self.objection(member, draft))
        if draft.target:
            return Assisted(hero, roll, draft.target, skill, is_overruled)
        helps, banes = self.helps(hero), len(self.banes_carried(hero))
        own = replace(roll.attempt, edges=draft.edges, banes=draft.banes) if helps else None
        return Tested(hero, roll, draft.approach, skill, is_overruled, helps, own, carried=banes)

    def assist(
        self,
        hero: str,
        target: str,
        called: Called,
        draft: Draft = ANYTHING,
        luck: Luck | None = None,
    ) -> Tested | Assisted:
        """Take a hero's roll to help another's next test."""
        return self.test(hero, called, replace(draft, target=self.group.member(target).id), luck)

    def reveal(self, twist: str) -> Revealed:
        """Bring a twist into play."""
        return Revealed(twist)

    def _objection_to(self, event: Event) -> str:
        match event:
            case Tested(hero, _, obstacle, skill, False):
                return self.objection_to_test(self.group.member(hero), skill, obstacle)
            case Assisted(hero, _, target, skill, is_overruled):
                self._require_two(hero, target)
                member = self.group.member(hero)
                return "" if is_overruled else self._objection_to_assist(member, skill)
            case Revealed(twist) if self.approach(twist) and twist in self.in_play:
                raise IllegalMoveError("That is already in play.")
        return super()._objection_to(event)

    def check(self, event: Event) -> None:
        if isinstance(event, Counted | Rerolled):
            self._check_stake(event)
        else:
            super().check(event)
        if isinstance(event, Tested):
            due = self._as_for(event).helps(event.hero)
            event.roll.require_help(is_unchanged=event.helps in (None, due))

    def rejudged(self, event: Event) -> Event:
        if not (isinstance(event, Tested) and event.unhelped):
            return super().rejudged(event)
        helps = self._as_for(event).helps(event.hero)
        due = event.unhelped.helped(helps)
        roll = event.roll.under(due)
        return replace(event, roll=roll, helps=helps) if roll.attempt == due else event

    def _after_roll(self, event: Tested | Assisted) -> Self:
        play = self._using(event.hero, event.skill.casefold(), event.skill)
        if isinstance(event, Assisted):
            return play._assisted(event.hero, event.target, event)
        play = replace(play._spending_banes(event), outcomes=(*self.outcomes, event.roll.outcome))
        return play._tested(event.hero, succeeds(event.roll.outcome), event.obstacle)

    def _with_reroll(self, event: Rerolled) -> Self:
        assert self.latest
        before: Self = self.latest[0]
        return before._after_roll(replace(self.latest[1], roll=event.roll))

    def after(self, event: Event) -> Self:
        if isinstance(event, Counted | Rerolled):
            return self._after_stake(event)
        if self.latest:
            return replace(self, latest=None).after(event)
        match event:
            case Tested() | Assisted():
                return replace(self._after_roll(event), latest=(self, event))
            case Revealed(twist):
                return replace(self, revealed=self.revealed | {twist})
        return super().after(event)

    def regrouped(self, group: Party) -> Self:
        return replace(super().regrouped(group), latest=None)

    def amended(self, setup: Montage) -> Self:
        return replace(super().amended(setup), latest=None)

    def describe(self, event: Event) -> str:
        match event:
            case Counted() | Rerolled():
                return self._describe_stake(event)
            case Revealed(twist):
                return (
                    f"A twist: {self.listed[twist].title if twist in self.listed else 'removed'}."
                )
            case Tested(hero, roll, key):
                listed = self.listed.get(key)
                does = f"tries {listed.title}" if listed else f"tests ({roll.attempt.difficulty})"
            case Assisted(hero, roll, target):
                does = f"assists {self._name(target)}"
            case _:
                return super().describe(event)
        skill = f" with {event.skill}" if event.skill else ""
        leave = ", by the Director's leave" if event.is_overruled else ""
        return f"{self._name(hero)} {does}{skill}{leave}, {roll.text}."
