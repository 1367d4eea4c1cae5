"""The most that a file or a link may hold. Anything past these is refused before it is parsed."""

import re
from itertools import accumulate

from pyrules.core.errors import InvalidInputError

MOST_BYTES = 32_000_000
MOST_LINK_CHARACTERS = 60_000
MOST_UNPACKED_BYTES = 2_000_000
MOST_NESTING = 64
MOST_ROWS = 10_000

_NOT_A_BRACKET = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^][{}"]++)++', re.DOTALL)


def check_size(size: int) -> None:
    """Refuse a file that is too large."""
    if size > MOST_BYTES:
        limit = f"{MOST_BYTES // 10**6} MB"
        raise InvalidInputError(f"This file is {size / 10**6:,.1f} MB. The limit is {limit}.")


def check_nesting(json_text: str) -> None:
    """Refuse JSON that nests deeply enough to overflow a browser's stack."""
    brackets = _NOT_A_BRACKET.sub("", json_text)
    if any(depth > MOST_NESTING for depth in accumulate(1 if c in "[{" else -1 for c in brackets)):
        raise InvalidInputError(f"This file nests more than {MOST_NESTING} levels deep.")
