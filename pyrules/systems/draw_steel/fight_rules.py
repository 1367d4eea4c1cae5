"""The rules for creatures, encounters and fights in our own words, each with its standing."""

from pyrules.core.views import Topic, rule

STRENGTH = [
    rule(
        "A hero or ally has a strength of 4 + 2 × level. The party's ES is their sum, plus one"
        " hero's strength for each full 2 of the heroes' mean Victories."
    ),
    rule("Where levels differ, one hero's strength is the heroes' mean.", "ruling"),
    rule(
        "From the ES up to one hero more is standard, and up to three heroes more is hard. Up to"
        " one hero below the ES is easy. Less is trivial, and more than hard is extreme."
    ),
]
COSTS = [
    rule("A minion's EV buys four. Terrain objects cost EV too."),
    rule("Any other number of minions costs a quarter of the EV each, exactly.", "ruling"),
    rule("An objective may make a fight a step easier or harder."),
]
CAUTIONS = [
    rule(
        "Keep creatures within 2 levels above the heroes' mean, or 3 once they have 6 Victories."
        " Keep a solo within 1."
    ),
    rule(
        "Use at most 8 creatures a hero, and more than 3 only when at least half are minions."
        " Use at most 6 stat blocks and one leader, and at least 8 minions if there are any."
    ),
    rule("In a hard fight with a star villain, the leader or solo costs at least a third."),
]
EARNED = [
    rule(
        "With its objective met, an easy or standard fight earns 1 Victory, a hard one 2, and an"
        " extreme one 2 or more. A trivial one earns none, unless the Director says otherwise."
    ),
    rule("A fight avoided is offered 1.", "ruling"),
    rule("A fight is priced for those who were there in more than half of its rounds.", "ruling"),
    rule("A party can manage fights worth 4 to 6 Victories between respites."),
]
GROUPS = [
    rule(
        "An initiative group is worth one to two heroes. One group may be less. A lone creature"
        " may be more, and so may any group against heroes with many Victories."
    ),
    rule("Without a solo, aim for as many groups as heroes, give or take two."),
]
_EV = rule(
    "EV is 2 × level + 4: halved for four minions or a horde creature, doubled for an elite or a"
    " leader, and six times for a solo."
)
_SCALING = rule(
    "At another level, a stat block's EV, Stamina, damage, roll bonuses, potencies and highest"
    " characteristics each move by as much as the formula does.",
    "ruling",
)
STAMINA = [
    rule(
        "Stamina is about 10 × level, plus 10 for artillery, controllers and hexers, 30 for"
        " brutes, defenders, leaders and solos, and 20 for other roles. Take an eighth for a"
        " minion, half for a horde, double for an elite or leader, and five times for a solo,"
        " rounding up. A tough creature, never a minion, adds 3 × level + 3."
    ),
    rule("With no role it adds 20, and with no organization it counts as a platoon.", "ruling"),
]
DAMAGE = [
    rule(
        "Damage is about 4 + level, +1 for an ambusher, artillery, brute or leader, +1 for an"
        " elite and +2 for a solo; times 0.6, 1.1 and 1.4 by tier, rounded up; and halved for"
        " minions and hordes. A free strike is the tier 1 figure."
    ),
    rule("That half rounds down.", "ruling"),
    rule(
        "Other strikes add the highest characteristic: 2 at levels 1 to 3, 3 at 4 to 6, 4 at 7 to"
        " 9, then 5. A leader or solo has 1 more, up to 5."
    ),
]
MALICE = [
    rule(
        "Malice starts at the heroes' mean Victories, plus any owed from consequences. Each round"
        " adds the living heroes, dying ones included, and the round's number. What is unspent"
        " at the end is lost."
    ),
    rule("The mean is rounded down.", "ruling"),
]
_TURNS = [
    rule(
        "Unless a whole side is surprised, the players choose who starts on a d10 of 6 or more,"
        " and otherwise the Director does. That side starts every round."
    ),
    rule(
        "The sides alternate, a hero or an initiative group at a time, and leftover turns follow"
        " one another. A solo usually has two turns a round."
    ),
    rule("A leader or solo has three villain actions: each once a fight, and only one in a round."),
    rule("A creature other than a minion is winded at half its Stamina or less."),
    rule("Temporary Stamina is lost first and does not add up: the larger stays.", "reported"),
]
_SQUADS = [
    rule(
        "Up to 8 minions of one name pool their Stamina as a squad. One dies for each multiple of"
        " a minion's Stamina lost. Minions gain no Stamina, temporary or otherwise."
    ),
    rule(
        "Area damage takes at most one minion's Stamina from each minion in the area. A weakness"
        " or an immunity applies once to a squad."
    ),
    rule(
        "It is applied last. Of several weaknesses or immunities, the highest counts.", "reported"
    ),
    rule(
        "A squad may have one captain, not a minion or a mount, whose Stamina is separate and"
        " whose benefit may raise each minion's Stamina."
    ),
    rule("A creature captains one squad at a time.", "reported"),
    rule("No minion dies, or comes back, because a captain comes or goes.", "ruling"),
]

TOPICS: list[Topic] = [
    {"title": "Encounters", "rules": [*STRENGTH, *COSTS, *CAUTIONS, *GROUPS, *EARNED]},
    {"title": "Creatures", "rules": [_EV, *STAMINA, *DAMAGE, _SCALING]},
    {"title": "Fights", "rules": [*MALICE, *_TURNS, *_SQUADS]},
]
