"""What happens in a scene, in words for the dock and the log."""

from dataclasses import replace

from pyrules.core.play import Event as Happening
from pyrules.core.wording import counted, listed, signed
from pyrules.systems.relics import happenings
from pyrules.systems.relics.happenings import Rolled
from pyrules.systems.relics.members import CohortTrait, is_stressed_out, resource_named
from pyrules.systems.relics.pools import trait_key
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.state import Scene


def _tested_trait(scene: Scene, rolled: Rolled) -> CohortTrait:
    """A blank one stands in when its owner has left."""
    traits = {trait_key(m, at): t for m in scene.group.members for at, t in enumerate(m.traits)}
    return traits.get(rolled.subject, CohortTrait())


def consequence(scene: Scene, rolled: Rolled) -> str:
    """What settling these dice does, in a few words."""
    successes = rolled.roll.successes
    if rolled.purpose == "face":
        gained = min(successes, scene.left(scene.challenge(rolled.subject)))
        return f"{counted(gained, 'die', 'dice')} resolved"
    if rolled.purpose == "act":
        return f"{successes} Stress"
    if rolled.purpose == "recover":
        return f"{successes} Stress to shed"
    test = scene.setup if rolled.purpose == "test" else _tested_trait(scene, rolled).test
    if rolled.purpose == "trait" and isinstance(test, Test):
        test = replace(test, target=rolled.target)
    return test.headline(test.counted(successes)) if isinstance(test, Test) else "Done"


def side_effects(scene: Scene, rolled: Rolled) -> list[str]:
    """What else settling these dice does."""
    (destiny, doom), roll = scene.pool_gains(rolled), rolled.roll
    lines = [f"{rolled.cost} Destiny spent"] * bool(rolled.cost)
    lines += [f"+{destiny} Destiny"] * bool(destiny) + [f"+{doom} Doom"] * bool(doom)
    if rolled.purpose == "test" and isinstance(scene.setup, Test):
        lines += scene.setup.readings(scene.setup.counted(roll.total))
    if rolled.is_passed:
        trait = _tested_trait(scene, rolled)
        lines += filter(None, [trait.effect and f"Ready for one roll: {trait.effect}", trait.text])
    if rolled.purpose == "face":
        challenge = scene.challenge(rolled.subject)
        spare = roll.total - scene.left(challenge)
        lines += ["A Disaster"] * (roll.total < 0)
        lines += [f"{challenge.label} is resolved"] * (spare >= 0)
        lines += [f"{counted(spare, 'spare success', 'spare successes')} lost"] * (spare > 0)
        triggered = [each for each in scene.challenges if each.after == challenge.id]
        lines += [f"{each.label} starts next round" for each in triggered if spare >= 0]
    return lines


def log_line(scene: Scene, event: Happening) -> str:
    """The line for something that is about to happen."""
    match event:
        case happenings.Rolled(purpose, _, title, roll, team):
            names = [each.name for key in team for each in scene.group.members if each.id == key]
            is_all = all(pc.id in team for pc in scene.group.heroes)
            who = "" if is_all or purpose == "trait" or not names else f", {listed(names)}"
            return f"{title}{who}: {roll}."
        case happenings.Placed(roll):
            return f"Modifiers moved: {roll}."
        case happenings.Settled() if rolled := scene.pending:
            parts = [f"{rolled.title}: {consequence(scene, rolled)}", *side_effects(scene, rolled)]
            return " ".join(f"{part.rstrip('.')}." for part in parts)
        case happenings.SpentDestiny(title, cost):
            return f"{title}: {cost} Destiny spent."
        case happenings.SpentDoom(challenge):
            return f"{scene.challenge(challenge).label}: 1 Doom adds 1 Stress."
        case happenings.Shared(amounts, waived):
            return _sharing(scene, event) if amounts else f"{waived} Stress is waived."
        case happenings.Recovered(amount):
            return f"The Cohort can shed {amount} Stress." if amount else "No recovery."
        case happenings.Adjusted(effect):
            whose = f" for {scene.group.member(effect.holder).name}" if effect.holder else ""
            return f"By hand: {signed(effect.amount)} {resource_named(effect.resource).one}{whose}."
        case happenings.CaughtUp():
            return "Stress and the pools are brought up to date."
        case happenings.Overruled(challenge, resolved):
            return f"By hand: {scene.challenge(challenge).label} has {resolved} resolved."
    return "The Cohort's turn ends." if isinstance(event, happenings.Passed) else "The scene ends."


def _sharing(scene: Scene, event: happenings.Shared) -> str:
    members, later = [scene.group.member(who) for who in event.amounts], scene.after(event).group
    verb = "takes" if scene.owed else "sheds"
    shares = listed([f"{each.name} {verb} {event.amounts[each.id]}" for each in members])
    out = [
        f" {each.name} is Stressed Out."
        for each in members
        if is_stressed_out(later, each) and not is_stressed_out(scene.group, each)
    ]
    return f"{shares} Stress.{''.join(out)}"
