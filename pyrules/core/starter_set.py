"""Generic fantasy creatures, ours, in families. Each game gives them its own figures."""

from typing import Literal, NamedTuple

Stature = Literal["minion", "standard", "leader", "solo"]


class Starter(NamedTuple):
    """A creature by its place in a fight, with a line to play it by."""

    family: str
    name: str
    stature: Stature
    level: int
    style: str
    note: str


_Row = tuple[str, Stature, int, str, str]
_FAMILIES: dict[str, list[_Row]] = {
    "Bandits": [
        ("Ditch Lurker", "minion", 1, "ambusher", "Hides by the road and runs if spotted."),
        ("Hired Cudgel", "minion", 2, "brute", "Fights for as long as the pay looks likely."),
        ("Cutpurse", "standard", 1, "harrier", "Grabs something precious, then leaves."),
        ("Poacher", "standard", 1, "artillery", "Shoots from cover that she chose yesterday."),
        ("Toll Keeper", "standard", 2, "defender", "Plants himself on the bridge and stays."),
        ("Hedge Poisoner", "standard", 3, "hexer", "Throws jars; never the same one twice."),
        ("Road Captain", "leader", 1, "leader", "Offers terms first, and means half of them."),
        ("Masked Duellist", "solo", 2, "solo", "Takes on the whole party to make a point."),
    ],
    "Goblins": [
        ("Goblin Scamp", "minion", 1, "harrier", "Brave in any crowd of six or more."),
        ("Goblin Slinger", "minion", 1, "artillery", "Pelts from ledges, rafters and carts."),
        ("Goblin Trapper", "standard", 1, "controller", "Backs away over her own snares."),
        ("Goblin Pot-Helm", "standard", 1, "defender", "Wears most of a kitchen."),
        ("Goblin Rat Rider", "standard", 2, "harrier", "Goes up walls, though not on purpose."),
        ("Goblin Bone Reader", "standard", 2, "hexer", "Foretells a mishap, then arranges it."),
        ("Goblin Loudmouth", "leader", 1, "leader", "Commands from behind the largest ally."),
        ("Scrap Colossus", "solo", 1, "solo", "Nine goblins, one machine, no agreement."),
    ],
    "Beasts": [
        ("Granary Rat", "minion", 1, "harrier", "Goes for packs and bootlaces."),
        ("Carrion Crow", "minion", 2, "harrier", "Mobs whoever is bleeding."),
        ("Grey Wolf", "standard", 1, "harrier", "Circles until somebody stands alone."),
        ("Thicket Boar", "standard", 2, "brute", "Charges in straight lines."),
        ("Canopy Spider", "standard", 3, "ambusher", "Drops on the last in the file."),
        ("Cave Bear", "standard", 4, "brute", "Wants you out of the cave, nothing more."),
        ("Pack Mother", "leader", 2, "leader", "One howl turns the whole pack."),
        ("Old Marsh Jaws", "solo", 3, "solo", "Was mistaken for the landing stage."),
    ],
    "Undead": [
        ("Rattling Bones", "minion", 1, "brute", "Repeats the last order it was given."),
        ("Grave Wisp", "minion", 4, "hexer", "Leads the eye off the safe path."),
        ("Drowned Sailor", "standard", 2, "brute", "Drags the living toward water."),
        ("Barrow Archer", "standard", 3, "artillery", "Has guarded one doorway for an age."),
        ("Crypt Gnawer", "standard", 4, "ambusher", "Waits in the niche behind you."),
        ("Weeping Shade", "standard", 5, "hexer", "Speaks in the voice of somebody missed."),
        ("Barrow Queen", "leader", 4, "leader", "Still holds court, and expects a bow."),
        ("The Unburied Host", "solo", 5, "solo", "A whole battlefield, standing up as one."),
    ],
    "Cultists": [
        ("Hooded Novice", "minion", 2, "support", "Keeps chanting whatever happens."),
        ("Ash Penitent", "minion", 5, "brute", "Throws himself in the way of blows."),
        ("Knife of the Order", "standard", 3, "ambusher", "Was in the crowd all along."),
        ("Censer Bearer", "standard", 3, "controller", "Fills the room with choking smoke."),
        ("Temple Warden", "standard", 4, "defender", "Lets nobody near the altar."),
        ("Star Speaker", "standard", 5, "hexer", "Says a word that hurts to remember."),
        ("High Celebrant", "leader", 3, "leader", "Needs only three more rounds."),
        ("The Thing Invited", "solo", 6, "solo", "Has not yet come all the way through."),
    ],
    "Wild Fey": [
        ("Thistle Sprite", "minion", 3, "harrier", "Unbuckles armour in passing."),
        ("Toadstool Guard", "minion", 4, "defender", "Bursts into spores when struck."),
        ("Briar Hound", "standard", 3, "harrier", "Leaves a hedge wherever it has run."),
        ("Pond Singer", "standard", 4, "controller", "Makes deep water seem a fine idea."),
        ("Moonlit Archer", "standard", 5, "artillery", "Can hit whatever casts a shadow."),
        ("Walking Oak", "standard", 6, "brute", "Slow to anger, and angry since spring."),
        ("Lord of the Chase", "leader", 5, "leader", "Gives the quarry a sporting start."),
        ("Grandmother Nettle", "solo", 4, "solo", "The cottage fights on her side."),
    ],
    "Constructs": [
        ("Clockwork Beetle", "minion", 3, "harrier", "Takes things apart, people included."),
        ("Clay Soldier", "minion", 6, "defender", "Closes ranks over its own shards."),
        ("Empty Armour", "standard", 4, "defender", "Salutes before every attack."),
        ("Lens Turret", "standard", 5, "artillery", "Burns a line across the floor."),
        ("Mending Engine", "standard", 6, "support", "Rebuilds the others from the wreckage."),
        ("Quarry Giant", "standard", 7, "brute", "Sees only stone that needs breaking."),
        ("Brass Overseer", "leader", 6, "leader", "Announces each order a round ahead."),
        ("The Walking Keep", "solo", 8, "solo", "Has a gatehouse where a head should be."),
    ],
    "Elementals": [
        ("Cinder Mote", "minion", 5, "artillery", "Sets light to whatever it lands on."),
        ("Hail Shard", "minion", 8, "harrier", "Arrives sideways, in numbers."),
        ("Dust Dervish", "standard", 5, "harrier", "Blinds, spins and is elsewhere."),
        ("Undertow", "standard", 6, "controller", "Pulls everyone a little closer."),
        ("Living Scree", "standard", 7, "brute", "Always has the higher ground."),
        ("Furnace Heart", "standard", 8, "artillery", "Grows hotter with each wound."),
        ("Storm Herald", "leader", 7, "leader", "Points, and the lightning agrees."),
        ("The Woken Mountain", "solo", 9, "solo", "The battlefield is part of it."),
    ],
    "Fiends": [
        ("Spite Imp", "minion", 6, "hexer", "Repeats your secrets at the top of its voice."),
        ("Chained Soul", "minion", 9, "brute", "Apologises as it swings."),
        ("Pit Hound", "standard", 7, "harrier", "Tracks by the scent of a broken promise."),
        ("Debt Collector", "standard", 8, "controller", "Has your signature, somehow."),
        ("Gate Butcher", "standard", 9, "brute", "Counts the party aloud, downward."),
        ("Smiling Advocate", "standard", 10, "hexer", "Makes each hero a separate offer."),
        ("Duke of Embers", "leader", 9, "leader", "Spends followers like small change."),
        ("The Last Bargain", "solo", 10, "solo", "Wears the face of whoever called it."),
    ],
    "Dragons": [
        ("Hoard Newt", "minion", 4, "ambusher", "Sleeps among the coins and bites fingers."),
        ("Scale-Sworn Spear", "minion", 7, "defender", "Hopes to be noticed by the master."),
        ("Cliff Drake", "standard", 6, "harrier", "Carries off the lightest hero."),
        ("Ember Wyrmling", "standard", 7, "artillery", "Cannot yet aim, which is no comfort."),
        ("Hoard Reckoner", "standard", 8, "support", "Knows what is missing, to the spoon."),
        ("Tunnel Wyrm", "standard", 9, "ambusher", "Comes up through the safest spot."),
        ("Brood Keeper", "leader", 8, "leader", "Fights hardest near the eggs."),
        ("Crowned Dragon", "solo", 7, "solo", "Would rather be flattered than fed."),
    ],
}

STARTERS = tuple(Starter(family, *row) for family, rows in _FAMILIES.items() for row in rows)
