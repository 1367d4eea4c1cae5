"""The rules in our own words, each with its standing."""

from pyrules.core.views import Rule, Topic, rule
from pyrules.systems.openquest.characters import Edition

ROLL = [
    rule("A d100 at or under the modified skill succeeds. A roll of 100 (00) is always a fumble."),
    rule("Modifiers come in steps and big steps, and may take a skill past 100 or below 1."),
    rule("The five named difficulties are a big step or a step either way, or none.", "ruling"),
]
EDITIONS: dict[Edition, list[Rule]] = {
    "classic": [
        rule(
            "Classic: a critical is a tenth of the modified skill or less, rounded down, and only"
            " 100 fumbles. A step is 25 and a big step 50.",
            "reported",
        )
    ],
    "third": [
        rule(
            "Third edition: a double is a critical if it succeeds and a fumble if it fails. A step"
            " is 20 and a big step 50. A Master, with a skill of 100 or more, gets a critical"
            " without rolling."
        ),
        rule("A Master does roll when their modifiers come to less than 0.", "ruling"),
        rule("Teamwork modifiers add up, although this edition allows only one.", "ruling"),
    ],
}
LEAD = [
    rule(
        "One lead makes the test: whoever directs it, answers for it, or has the highest skill."
        " The others declare in turn, and are held to it until the lead has rolled."
    )
]
ASSIST = [
    rule(
        "An assistant makes no roll, and gives a step to the lead, a collaborator or a cooperator."
        " They need that roller's skill at 25 or more."
    ),
    rule("More assistants add nothing, but the step stays while any of them is not prevented."),
    rule("A collaborator may assist a cooperator, and a cooperator a collaborator."),
    rule("They do that on top of their own role, for one person each.", "ruling"),
]
COLLABORATE = [
    rule(
        "A collaborator rolls first, with a skill that the referee accepts as relevant and that no"
        " other collaborator uses. One of them may use the lead's."
    ),
    rule(
        "A critical gives the lead a big step and a success a step. A failure takes a step away"
        " and a fumble a big step. These add up."
    ),
    rule(
        "The task's difficulty is for the lead and the cooperators. A collaborator has a modifier"
        " of their own, 0 unless the referee sets it, and helps only the lead.",
        "ruling",
    ),
]
COOPERATE = [
    rule(
        "A cooperator rolls the lead's skill, and needs it at 25 or more. If the lead succeeds, the"
        " best of their grades stands; if the lead fails, the worst."
    )
]
COMPLEMENTS = [
    rule(
        "Complements are rolled in a chosen order until one fails, and each success is a bonus to"
        " the primary roll. The lead may bring in another skill of their own."
    ),
    rule("An attribute counts as five times its score."),
    rule(
        "A bonus is one step. A critical counts as a success and a fumble as a failure. The"
        " difficulty is for the primary roll alone, and there are no roles.",
        "ruling",
    ),
]
AT_THE_TABLE = [
    rule("A character with an empty sheet has the test's typical value in every skill.", "ruling"),
    rule(
        "Whoever leaves after the lock stops assisting, and any roll of theirs is still made."
        " Whoever arrives then sits out.",
        "ruling",
    ),
]
HOUSE_RULES = [*EDITIONS["classic"], *EDITIONS["third"]]

TOPICS: list[Topic] = [
    {"title": "The d100 roll", "rules": ROLL},
    {"title": "Editions", "rules": HOUSE_RULES},
    {"title": "Teamwork", "rules": [*LEAD, *AT_THE_TABLE]},
    {"title": "Assisting", "rules": ASSIST},
    {"title": "Collaborating", "rules": COLLABORATE},
    {"title": "Cooperating", "rules": COOPERATE},
    {"title": "Complementary skills", "rules": COMPLEMENTS},
]

CREDIT = (
    "OpenQuest's teamwork and complementary skills are house rules from a blog post and its"
    " comments. The third edition follows the OpenQuest System Resource Document"
    " (https://openquestrpg.com/srd), © 2021 Newt Newport with Paul Mitchener, D101 Games, under"
    " the Creative Commons Attribution 4.0 licence (https://creativecommons.org/licenses/by/4.0/)."
    " Its rules are reworded and added to here."
)
