"""The rules in our own words, each with its standing."""

from pyrules.core.views import Topic, rule

EDS = [
    rule(
        "The EDS is the sum of the levels of all heroes and allies, plus 1 for each full 3 of"
        " the heroes' mean Victories."
    ),
    rule(
        "Easy starts at half the EDS, rounded up. Standard starts at the EDS. Hard ends at twice"
        " the EDS. Less than easy is trivial, and more than hard is extreme."
    ),
    rule("Standard ends at one and a half times the EDS, rounded down.", "ruling"),
]
COSTS = [
    rule("Per level, a minion costs 1/5 of a point, a standard creature 1, a leader 2, a solo 5."),
    rule("Levels below 1 are fractions. Costs are added exactly, and the sum is rounded down."),
]
CROWD = [
    rule(
        "When the foes outnumber heroes and allies by more than two to one, the fight is a step"
        " harder. A minion counts as 1/5 of a foe, a leader as 2 and a solo as 5."
    ),
    rule("The count of foes is not rounded, and Victories follow the raised difficulty.", "ruling"),
]
EARNED = [
    rule("A hard fight earns 2 Victories and an extreme one 2 or more."),
    rule("Easy and standard fights earn 1, and trivial ones none.", "ruling"),
    rule("A fight avoided is offered 1. A test earns only what the Director awards.", "ruling"),
    rule("A respite returns Victories to 0.", "ruling"),
]
FIGHTS = [
    rule(
        "The articles give no rules for running a fight. The tracker counts rounds, turns and"
        " damage, and takes any Stamina or condition that you give a creature.",
        "ruling",
    )
]
_DANGERS = [
    rule("A foe 3 or more levels above the heroes' mean can make any fight extreme."),
    rule("Heroes of level 8 and up usually live through an extreme fight."),
    rule("The playtest has no rule for terrain. You may shift a fight one step for it.", "ruling"),
]
_TNS = [
    rule("A medium Test has TN 9."),
    rule("An easy Test has TN 7 and a hard one 12. Any other TN is allowed.", "reported"),
]
TESTS = [
    rule("Roll 2d6 and add a characteristic. Meeting the TN succeeds.", "reported"),
    *_TNS,
    rule(
        "A boon adds 1d4 and a bane takes 1d4 away; they cancel one for one. A skill that"
        " applies is a boon. There are no criticals.",
        "reported",
    ),
]
GROUP_TESTS = [
    rule(
        "All make the same Test and add up their results. They succeed together if the sum meets"
        " the Group TN: one hero's TN times the number of heroes."
    ),
    rule(
        "When the sum falls short by no more than one hero's TN, the Director may let everyone"
        " succeed except the hero with the lowest result."
    ),
    rule("Short by exactly the TN still counts. The Director picks among tied lowest.", "ruling"),
]
_TABLE = [
    rule("Easy is 6 successes, 2 failures and 2 rounds, for four or five heroes.", "reported"),
    rule("Moderate is 9, 3 and 3. Hard is 12, 4 and 4.", "ruling"),
]
LIMITS = [
    rule(
        "The Success Limit is usually 6 to 12. The Failure Limit and the Timer are a third of it,"
        " rounded down, or half of it for an easier test. Any of them can be secret."
    ),
    *_TABLE,
    rule(
        "With the table's figures, three heroes need 2 fewer successes. Six or more need 3 more,"
        " and may fail once more for each hero past the fifth."
    ),
    rule(
        "The 3 more successes are for each hero past the fifth too. Smaller groups need 2 fewer"
        " for each hero below four, but at least 2. Halves round down; no limit is below 1.",
        "ruling",
    ),
]
TURNS = [
    rule("Each round, every hero makes one Test or Assists, in any order."),
    rule("No hero uses the same characteristic and skill twice, unless the Director allows it."),
    rule("A characteristic with no skill is a pair of its own.", "ruling"),
    rule(
        "An Assist needs no roll and uses no pair. It gives a boon to another hero's next Test,"
        " and Assists add up. A hero may pass, and the Director may grant a success or a failure.",
        "ruling",
    ),
    rule(
        "Reaching the Success Limit is a total success, and the Failure Limit a total failure."
        " If time runs out with more successes than failures, it is a mixed success."
    ),
    rule("If time runs out any other way, it is a total failure.", "ruling"),
]
HOUSE_RULES = [*_TNS, EDS[2], *_TABLE]

TOPICS: list[Topic] = [
    {"title": "Encounters", "rules": [*EDS, *COSTS, *CROWD, *_DANGERS]},
    {"title": "Fights", "rules": FIGHTS},
    {"title": "Victories", "rules": EARNED},
    {"title": "Tests", "rules": TESTS},
    {"title": "Group Tests", "rules": GROUP_TESTS},
    {"title": "Complex Tests", "rules": [*TURNS, *LIMITS]},
]
CREDIT = (
    "These rules follow two articles on the MCDM RPG playtest by James Introcaso of MCDM"
    " Productions (2023), one on building encounters and one on Group and Complex Tests. The"
    " playtest became Draw Steel, whose numbers differ. Pocket Director is not affiliated with"
    " MCDM Productions."
)
