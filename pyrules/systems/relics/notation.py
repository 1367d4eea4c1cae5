"""The game's notation for Challenges, Events and Tests, read as people type it.

    Sneak into Camp: Major Phantom 6
      • Well-lit: -2 / 1d on the Cohort turn

A heading starts a Challenge or a Test. Under it come traits and, for a Test, its readings. Other
prose is kept as notes. Text in double quotes is taken just as it is.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Text
from pyrules.core.wording import listed, quoted
from pyrules.systems.relics.challenges import EXPERTISES, THREATS, Challenge, Event, Trait
from pyrules.systems.relics.modifiers import EXAMPLES, MODIFIER, leading_modifiers
from pyrules.systems.relics.prose_readings import with_prose_readings
from pyrules.systems.relics.readings import TEST_TYPES, Degree, Test

NOTATION = Text("The notation", 60_000)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_QUOTED = r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-f]{4})*"'
_ALL_QUOTED = re.compile(_QUOTED)
_LINE_END = _pattern(r"\r\n?|\n")
UNSEEN = _pattern("[\ufeff\u200b]")
_BULLET = _pattern(r"[•◦▪●·‣]\s*|[-*–—](?:\s+(?!\s*\d+\s*(?:/|d6))|(?=[a-z]))|\d{1,2}[.)]\s+")
_HEADING = _pattern(r"(?<!\w)([a-z]{1,20})\s+([a-z]{1,20})\s*(-?\d{1,9}(?:[.,]\d+)?)?[.):]{0,2}$")
_NAMED = _pattern(rf"({_QUOTED}|[^:]*?)\s?(\(\s*doom\s*\))?\s?:(.*)")
_TURN = _pattern(
    r"[,(]?\s*(?:(?:on|during|in)\s+)?(?:the\s+)?(cohort|challenge)(?:['’]s)?\s+turn\)?"
)
_BROKEN = _pattern(
    r"[-+−–]\s?\d+\s?(?:/|d\d*\b|(?:\w+ ){0,4}(?:cohort|challenge)\S{0,2} turn)"
    r"|\bA\d+\s?/|\d\s?/\s?\d+\s?d\b"
)
_RUN_ON = _pattern(
    rf"(?:[^:]{{0,80}}: ?)?(?:{'|'.join(THREATS)}|test) (?:{'|'.join(TEST_TYPES)}) \d+\b"
)
_SPAN = _pattern(r"(\d{1,9})\s*(?:(\+)|(?:[-–—]|to)\s*(\d{1,9}))?(?:\s*success(?:es)?)?")
_FIELDS = _pattern(
    r"(?P<after>triggered by)|(?P<pool>cohort['’]?s dice)|(?P<target>target)|(?P<each>each success)"
    r"|(?P<causes_stress>each unresolved die)|(?P<is_solo>rolled by)"
)
_COUNT = _pattern(r"(\d{1,9})\s*(?:(?:out )?of (\d+))?\s*(?:success(?:es)?)?")
_ESCALATES = _pattern(r"escalates to\b:?\s*")
_MOST_WORDS_IN_A_NAME = 6
_LONGEST_LINE = 25_000


@contextmanager
def _at_line(number: int, line: str) -> Iterator[None]:
    try:
        yield
    except InvalidInputError as error:
        raise InvalidInputError(f"Line {number}, {quoted(line)}: {error.message}", "text") from None


def _unquoted(text: str) -> str:
    text = text.strip()
    return str(json.loads(text)) if _ALL_QUOTED.fullmatch(text) else text


def _heading(line: str) -> Challenge | Test | None:
    match = _HEADING.search(line, max(0, len(line) - 80))
    if not match:
        return None
    threat, kind, rating = match[1].lower(), match[2].lower(), match[3]
    before = line[: match.start()].rstrip()
    if before and before[-1] not in ":(-–—,;":
        return None
    is_threat, is_type = threat in (*THREATS, "test"), kind in TEST_TYPES
    if not (is_threat and is_type) and not (rating and (is_threat or is_type)):
        return None
    if not is_threat:
        wanted = listed([each.title() for each in (*THREATS, "test")], "or")
        raise InvalidInputError(f"{quoted(match[1])} is not a Threat. Use {wanted}.")
    types = TEST_TYPES if threat == "test" else EXPERTISES
    if kind not in types:
        wanted = listed([each.title() for each in types], "or")
        raise InvalidInputError(f"{quoted(match[2])} is not a Type here. Use {wanted}.")
    if not rating:
        raise InvalidInputError("The Rating is missing, as in Major Phantom 6.")
    fields: dict[str, Any] = {"type": kind, "rating": rating, "name": _unquoted(before[:-1])}
    if threat == "test":
        return Test(**fields)
    fields["threat"] = threat
    return Challenge(**fields)


def _trait(name: str, body: str, *, is_doom: bool, is_test: bool) -> Trait:
    modifiers, rest = leading_modifiers(body)
    if is_doom or _ALL_QUOTED.fullmatch(body):
        return Trait(name, is_doom=is_doom, text=_unquoted(body))
    if not modifiers:
        if MODIFIER.search(body) or _BROKEN.search(body):
            raise InvalidInputError(
                f"Write a trait as a name, a colon and modifiers such as {EXAMPLES}."
                " Put it in double quotes if it is only text."
            )
        return Trait(name, text=body)
    turn = _TURN.match(rest)
    if not turn and not is_test:
        raise InvalidInputError(
            "After the modifiers, say “on the Cohort turn” or “on the Challenge turn”."
        )
    text = rest[turn.end() if turn else 0 :].lstrip(" .,;")
    if not _ALL_QUOTED.fullmatch(text) and (MODIFIER.search(text) or _BROKEN.search(text)):
        raise InvalidInputError("Give the modifiers for each turn a line of their own.")
    is_own_turn = turn and turn[1].lower() == "challenge"
    return Trait(name, modifiers, "challenge" if is_own_turn else "cohort", text=_unquoted(text))


def _with_field(task: Challenge | Test, field: str, body: str) -> Challenge | Test:
    if not hasattr(task, field):
        raise InvalidInputError(f"A {type(task).__name__} cannot have this line.")
    value: Any = _unquoted(body)
    plain = body.rstrip(".").lower()
    if field in ("target", "pool"):
        count = _COUNT.fullmatch(plain)
        value = count[1] if count and count[2] in (None, str(task.rating)) else plain
    elif field in ("causes_stress", "is_solo"):
        wanted = "1 Stress" if field == "causes_stress" else "one PC"
        if plain != wanted.lower():
            raise InvalidInputError(f"The only choice here is “{wanted}”.")
        value = True
    return replace(task, **{field: value})


def _with_line(task: Challenge | Test, line: str, ends: dict[int, int]) -> Challenge | Test:
    """The task with one more line. `ends` gathers where each degree was said to end."""
    bullet = _BULLET.match(line)
    text = line[bullet.end() if bullet else 0 :]
    named = _NAMED.fullmatch(text)
    is_listed = bullet or (named and len(named[1].split()) <= _MOST_WORDS_IN_A_NAME)
    if not named and (first := MODIFIER.search(text) or _BROKEN.search(text)):
        name, body = text[: first.start()].rstrip(" (,-–—\t"), text[first.start() :]
        if len(name.split()) <= _MOST_WORDS_IN_A_NAME and not line.startswith(">"):
            trait = _trait(name, body.rstrip(")."), is_doom=False, is_test=isinstance(task, Test))
            return replace(task, traits=(*task.traits, trait))
    if line.startswith(">") or not (is_listed or (MODIFIER.search(text) and _TURN.search(text))):
        note = _unquoted(line[1:]) if line.startswith(">") else line
        return replace(task, notes=f"{task.notes}\n{note}")
    name, body = (named[1].strip(), named[3].strip()) if named else ("", text)
    is_doom = bool(named and named[2])
    if not is_doom and (field := _FIELDS.fullmatch(name)):
        return _with_field(task, str(field.lastgroup), body)
    if isinstance(task, Test) and (span := _SPAN.fullmatch(name)):
        degree = Degree(int(span[1]), _unquoted(body))
        if not span[2]:
            ends[degree.least] = int(span[3] or span[1])
        return replace(task, degrees=(*task.degrees, degree))
    trait = _trait(_unquoted(name), body, is_doom=is_doom, is_test=isinstance(task, Test))
    return replace(task, traits=(*task.traits, trait))


def read_tasks(text: str) -> list[tuple[int, str, Challenge | Test]]:
    """Each heading's line number, its text, and what it and the lines under it describe."""
    found: list[tuple[int, str, Any]] = []
    ends: dict[int, int] = {}
    end_lines: dict[int, tuple[int, str]] = {}
    NOTATION.read(text)
    for number, raw in enumerate(_LINE_END.split(text), 1):
        line = UNSEEN.sub("", raw).strip()
        if '"' not in line:
            line = " ".join(line.replace("**", "").lstrip("#").split())
        if not line:
            continue
        with _at_line(number, line):
            Text("A line", _LONGEST_LINE).read(line)
            bullet = _BULLET.match(line)
            bare = line[bullet.end() if bullet else 0 :]
            escalates = _ESCALATES.match(bare)
            # A bullet under a heading is a trait, unless the headings have bullets too.
            can_head = escalates or not (found and bullet) or _BULLET.match(found[0][1])
            heading = bare[escalates.end() if escalates else 0 :]
            if can_head and line[0] != ">" and (task := _heading(heading)):
                found.append((number, line, task))
            elif can_head and line[0] != ">" and _RUN_ON.match(heading):
                raise InvalidInputError("End the line after the Rating, with any name first.")
            elif not found:
                raise InvalidInputError(
                    "Start with a Threat, Type and Rating, such as Major Phantom 6 or Test Scav 5."
                )
            else:
                found[-1] = (*found[-1][:2], _with_line(found[-1][2], line, ends))
                end_lines |= dict.fromkeys(ends.keys() - end_lines.keys(), (number, line))
    if not found:
        raise InvalidInputError(
            "Line 1 is empty. Type a Challenge, such as Major Phantom 6.", "text"
        )
    if isinstance(test := found[0][2], Test):
        for least, end in ends.items():
            above = [each.least for each in test.degrees if each.least > least]
            if end + 1 != min(above, default=max(end, test.rating) + 1):
                with _at_line(*end_lines[least]):
                    raise InvalidInputError(f"The next degree must start at {end + 1}.")
    return found


def _event(found: list[tuple[int, str, Any]]) -> Event:
    challenges = []
    for position, (number, line, task) in enumerate(found, 1):
        with _at_line(number, line):
            if isinstance(task, Test):
                raise InvalidInputError("A Test cannot be part of an Event. Start a Test for it.")
            triggers = [
                str(at)
                for at, (*_, other) in enumerate(found, 1)
                if task.after.casefold().rstrip(".") in (f"#{at}", str(at), known_as(other))
            ]
            if task.after and len(triggers) != 1:
                raise InvalidInputError(
                    f"Its trigger {quoted(task.after)} names {'several' if triggers else 'none'}"
                    " of the Challenges. Use a name, or a number such as #1."
                )
            after = triggers[0] if task.after else ""
            challenges.append(replace(task, id=str(position), after=after))
    number, line, _ = next((each for each in reversed(found) if each[2].after), found[-1])
    with _at_line(number, line):
        return Event(tuple(challenges))


def known_as(task: Challenge | Test) -> str:
    """What a trigger calls it."""
    return (task.name or task.code).casefold().rstrip(".")


def read_notation(text: str) -> Event | Test:
    """An Event of the Challenges in the text, or its Test; otherwise an error that names the line.

    A Challenge under a Test is the one that it escalates to.
    """
    found = read_tasks(text)
    (number, line, test), *rest = found
    if not isinstance(test, Test):
        return _event(found)
    with _at_line(number, line):
        # Lines marked with > are only notes, so that what is written back reads the same.
        loose = {" ".join(each.split()) for each in text.splitlines()}
        prose = " ".join(each for each in test.notes.split("\n") if each in loose)
        test = with_prose_readings(test, prose)
    for position, (number, line, task) in enumerate(rest):
        with _at_line(number, line):
            if position or isinstance(task, Test) or task.after:
                raise InvalidInputError("Only one Challenge, with no trigger, can follow a Test.")
            test = replace(test, escalation=task)
    return test
