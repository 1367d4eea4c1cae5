"""Encounter budgets, teamwork tests and their exact odds for tabletop games.

Each game is a package under `pyrules.systems`. Values are immutable, chances are exact
`fractions.Fraction`s, and whatever needs luck takes a `random.Random`.
"""

from pyrules.core.errors import IllegalMoveError, InvalidInputError, RulesError

__all__ = ["IllegalMoveError", "InvalidInputError", "RulesError"]
