"""Numbers and lists as a sentence shows them."""

import itertools
from collections.abc import Iterable, Sequence
from fractions import Fraction


def counted(count: int | Fraction, one: str, many: str = "") -> str:
    """`1 hero`, `3 heroes`. The plural is `one` + s unless it is given."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def number(value: int | Fraction) -> str:
    """A number with no loss: `3`, `1/2`, `4 1/5`."""
    whole, part = divmod(value, 1)
    if value < 0 or not part or not whole:
        return str(value)
    return f"{whole} {part}"


def signed(value: int) -> str:
    """A modifier with its sign, and a true minus."""
    return f"{value:+}".replace("-", "\u2212")


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if items[1:] else "".join(items)


def quoted(text: str) -> str:
    """The user's own text in quotes, cut short when it is long."""
    return f"\u201c{text if len(text) <= 30 else text[:30] + '…'}\u201d"


def percent(chance: Fraction | float) -> str:
    """A chance in whole percent. Only a certainty reads as 0% or 100%."""
    rounded = int(chance * 200 + 1) // 2
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def capital(text: str) -> str:
    """The text with a capital first letter, and the rest as it is: `PC` stays `PC`."""
    return text[:1].upper() + text[1:]


def duration(minutes: int) -> str:
    """`45 min`, `2 h`, `1 h 30 min`."""
    hours, rest = divmod(minutes, 60)
    return " ".join(
        filter(None, (f"{hours} h" * bool(hours), f"{rest} min" * (rest > 0 or not hours)))
    )


def first_free(stem: str, taken: Iterable[str]) -> str:
    """`Hero 1`, or the first such name that is not taken."""
    names = set(taken)
    return next(name for serial in itertools.count(1) if (name := f"{stem} {serial}") not in names)
