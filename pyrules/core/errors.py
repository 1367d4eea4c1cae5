"""Errors that a GM can read: each has a code, the field at fault and a plain message."""


class RulesError(Exception):
    """The base of every error that pyrules raises on purpose."""

    code = "error"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class InvalidInputError(RulesError, ValueError):
    """A value is malformed or past a stated limit."""

    code = "invalid"


class IllegalMoveError(RulesError):
    """A well-formed move that cannot be made now."""

    code = "illegal"


class BlockedMoveError(IllegalMoveError):
    """A move that the rules forbid but the GM may overrule."""

    code = "blocked"
