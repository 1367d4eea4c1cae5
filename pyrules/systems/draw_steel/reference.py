"""The rules in our own words, each with its standing."""

from pyrules.core.views import Topic, rule
from pyrules.systems.draw_steel.skills import SKILL_GROUPS

POWER_ROLLS = [
    rule("Roll 2d10 and add a characteristic. Up to 11 is tier 1, 12 to 16 tier 2, more tier 3."),
    rule(
        "Count at most two edges and two banes, and take one from the other. One edge adds 2 and"
        " one bane takes 2 away. A double adds nothing, and moves the result a tier instead."
    ),
    rule("A natural 19 or 20 is tier 3, whatever the modifiers."),
]
_STAKES = rule(
    "A consequence is usually 2 Malice in the next fight, and a reward is usually a hero token."
)
TESTS = [
    rule("A test is a power roll, with 2 more for one skill that applies."),
    rule("Easy, by tier: success with a consequence; success; success with a reward."),
    rule("Medium, by tier: failure; success with a consequence; success."),
    rule("Hard, by tier: failure with a consequence; failure; success."),
    rule("A natural 19 or 20 is a success with a reward, at any difficulty."),
    _STAKES,
]
HERO_TOKENS = [
    rule("The party starts an evening's play with a token for each hero. Leftovers lapse."),
    rule("A token buys one reroll of a test, and the new roll stands."),
    rule("The Director can award more, and the players can spend them on other things."),
]
ASSISTS = [
    rule(
        "A helper rolls with a fitting skill that the tester is not using. Tier 1 gives the test a"
        " bane, tier 2 an edge and tier 3 two edges."
    ),
    rule("Assists add up before the cap, and last until that hero's next test.", "ruling"),
]
GROUP_TESTS = [
    rule("Everybody rolls and nobody assists. The group succeeds if at least half of it does."),
    rule(
        "A success on which at least half earn rewards brings a collective reward. It is worth two"
        " rewards, and cancels the consequences."
    ),
    rule(
        "A failure on which more than half take consequences brings a collective consequence: a"
        " bane for each hero, or 2 Malice a hero. It cancels the rewards."
    ),
    rule(
        "Such a bane falls on the hero's next test or first roll in a fight, and lapses at a"
        " respite.",
        "ruling",
    ),
    rule("With neither, each hero's own reward or consequence stands.", "ruling"),
]
_ROUNDS = rule("A montage lasts two rounds, unless the Director sets more.")
MONTAGE_LIMITS = [
    rule(
        "For five heroes, the success and failure limits are 5 and 5 (easy), 6 and 4 (moderate) or"
        " 7 and 3 (hard). They may be secret."
    ),
    rule(
        "Both rise by 1 for each hero more, and fall by 1 for each hero fewer, to no less than 2."
    ),
    _ROUNDS,
    rule(
        "A total success earns 1 Victory, or 2 if it was hard. A partial success earns 1, or none"
        " if it was easy."
    ),
]
MONTAGES = [
    rule(
        "Each round a hero tests, assists, passes, or uses something for which the Director grants"
        " successes. An assist's roll is not tallied."
    ),
    rule("A hero uses each skill once, on a test or an assist, unless the Director lifts this."),
    rule(
        "An obstacle that has been overcome is used up, unless it allows more uses. The Director"
        " can add obstacles at any time."
    ),
    rule(
        "Reaching the success limit is a total success. At the failure limit, or when time is out,"
        " it is a partial success if successes lead by 2 or more, and otherwise a total failure."
    ),
    rule(
        "The book also says once that the failure limit is always a total failure. We follow its"
        " list of outcomes.",
        "ruling",
    ),
]
_SKILLS = [rule(f"{group}: {', '.join(skills)}.") for group, skills in SKILL_GROUPS.items()]
HOUSE_RULES = [_STAKES, _ROUNDS]

TOPICS: list[Topic] = [
    {"title": "Power rolls", "rules": POWER_ROLLS},
    {"title": "Tests", "rules": [*TESTS, *ASSISTS]},
    {"title": "Hero tokens", "rules": HERO_TOKENS},
    {"title": "Group tests", "rules": GROUP_TESTS},
    {"title": "Montages", "rules": [*MONTAGES, *MONTAGE_LIMITS]},
    {"title": "Skills", "rules": _SKILLS},
]
NOTICE = (
    "Pocket Director is an independent product published under the DRAW STEEL Creator License and"
    " is not affiliated with MCDM Productions, LLC. DRAW STEEL © 2026 MCDM Productions, LLC."
)
