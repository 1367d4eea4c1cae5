"""The rules in our own words, each with its standing."""

from pyrules.core.views import Topic, rule

SCORING = [
    rule("A 5 or a 6 is a success."),
    rule(
        "After modifiers, −1 or less scores −2 successes; 0 or 1 scores −1; 2 to 4 nothing; 5 or 6"
        " scores 1; 7 or 8 scores 2; and 9 or more scores 3.",
        "reported",
    ),
]
POOLS = [
    rule(
        "On a Cohort turn, each die of 1 or less adds 1 Doom, each 7 or 8 adds 1 Destiny, and each"
        " of 9 or more adds 3 Destiny and 1 Doom. A total below 0 is a Disaster.",
        "reported",
    ),
    rule("A Common Threat never changes Destiny or Doom."),
    rule("Nor do a Test's dice, and a Test has no Disasters.", "ruling"),
    rule("Once a Challenge with a Doom trait causes Stress, each Doom spent adds 1 more."),
]
MODIFIERS = [
    rule(
        "Add Dice (+2d6) comes first, then Auto Results (A5 / 2d: two dice are 5s, unrolled), then"
        " Simple modifiers (+1 / 2d: 1 more on each of two dice). Within a kind, hindering ones go"
        " first. Two modifiers may share a die.",
        "reported",
    ),
    rule(
        "Add Dice comes after the cap, and leaves no fewer than 0. Auto Results never share a die:"
        " the other side's are set first, then the roller's best, and the rest are lost.",
        "ruling",
    ),
    rule(
        "Each side places its Simple modifiers as well as it can, the hindering side knowing the"
        " reply. Between equal totals the Cohort wants less Doom, then more Destiny.",
        "ruling",
    ),
]
POOL = [
    rule(
        "A Leader of rank 2 or more gives dice equal to that rank. Each helper gives 0, 1, 1, 2, 3"
        " or 4 at ranks 0 to 5. The cap is 3 for each PC in the Cohort, even when it splits.",
        "reported",
    ),
    rule("In a split Cohort, a vehicle goes with the first part that uses its traits.", "ruling"),
    rule(
        "A trait's Destiny is spent with its Test. Once that is passed, its modifiers apply to one"
        " roll in the scene.",
        "ruling",
    ),
    rule("With nobody of rank 2, the GM sets the pool. It starts at the helpers' dice.", "ruling"),
    rule(
        "A PC with no ranks entered is typical: rank 3 when leading, with A5 and +1 / 2d, and rank"
        " 1 when helping. Four of them usually resolve Rating 5 in one to three rounds.",
        "ruling",
    ),
]
THREAT = [
    rule("The Rating is the number of Challenge dice, and each success resolves one."),
    rule("A resolved die counts as A3 at Common Threat, A4 at Minor and A5 at Major."),
    rule("It counts as A6 at Extreme Threat and A7 at Ultimate.", "ruling"),
]
ROUNDS = [
    rule("Spare successes are lost. Then every open Challenge acts, whether it was faced or not."),
    rule(
        "A negative total undoes nothing. A resolved Challenge does not act, and a triggered one"
        " starts in the next round. In a round, a PC rolls once and a Challenge is faced once.",
        "ruling",
    ),
    rule(
        "A Challenge's total, at least 0, is Stress for the players to share out. On its turn, Add"
        " Dice and Auto Results affect only its unresolved dice.",
        "ruling",
    ),
]
FORECAST = [
    rule(
        "The odds have the whole Cohort face the Challenges in the listed order, with its free"
        " traits. Nobody Stresses Out, and no Destiny or Doom is spent.",
        "ruling",
    )
]
STRESS = [
    rule("A PC with 10 Stress or more is Stressed Out, and gives no dice.", "reported"),
    rule(
        "Nor do they give traits. What the Cohort can take counts PCs only: vehicles take Stress"
        " too, but no limit is known for them.",
        "ruling",
    ),
]
RECOVERY = [
    rule(
        "After a scene the Cohort recovers 1 Stress for each PC with Stallion Expertise, or 1 for"
        " each success on a Stallion Test. A long rest gives each PC 3 more.",
        "reported",
    ),
    rule("A Test that causes Stress counts as a scene.", "ruling"),
    rule("Push the Limit is a plain mark and Agony a counter: we lack their rules.", "ruling"),
]
TESTS = [
    rule("A Test is one roll. A typed Test uses the usual pool; a Basic one rolls its Rating."),
    rule("One PC rolls their rank. Successes count from 0 up to the Rating.", "ruling"),
    rule(
        "The result can be read against a target, in degrees, as so much for each success, as"
        " Stress for each unresolved die, or as a new Challenge unless every die is resolved."
    ),
]
_BUILDING = [
    rule("The Type follows the Cohort's approach, so it can change in play."),
    rule(
        "The Threat follows the story: Common and Minor for the everyday, Major for most tense"
        " moments, Extreme and Ultimate for a finale."
    ),
    rule("Rating 5 suits four PCs. 7 or more is uncommon, and 9 or more is rare."),
    rule("Opposition with the same Threat, Type and traits should be one Challenge."),
]
HOUSE_RULES = [*SCORING, *THREAT[1:], STRESS[0]]

TOPICS: list[Topic] = [
    {"title": "Dice", "rules": [*SCORING, *MODIFIERS]},
    {"title": "The Cohort's pool", "rules": POOL},
    {"title": "Challenges and Events", "rules": [*THREAT, *_BUILDING, *ROUNDS, *FORECAST]},
    {"title": "Destiny and Doom", "rules": POOLS},
    {"title": "Stress", "rules": [*STRESS, *RECOVERY]},
    {"title": "Tests", "rules": TESTS},
]
CREDIT = (
    "These rules follow “Creating Challenges and Tests” from the Relics of the Moon playtest"
    " (v0.7.2), which uses the Dream Team Game System. Rules marked as reported come from earlier"
    " versions. Pocket Director is not affiliated with the game's makers."
)
