"""The rules in our own words, each with its standing."""

from pyrules.core.views import Topic, rule

POWER_ROLLS = [
    rule("Roll 2d10 and add a characteristic. Up to 11 is tier 1, 12 to 16 tier 2, more tier 3."),
    rule(
        "Count at most two edges and two banes, and take one from the other. One edge adds 2 and"
        " one bane takes 2 away. A double adds nothing, and moves the result a tier instead."
    ),
    rule("A natural 19 or 20 is tier 3, whatever the modifiers."),
]

TOPICS: list[Topic] = [
    {"title": "Power rolls", "rules": POWER_ROLLS},
]
NOTICE = (
    "Pocket Director is an independent product published under the DRAW STEEL Creator License and"
    " is not affiliated with MCDM Productions, LLC. DRAW STEEL © 2026 MCDM Productions, LLC."
)
