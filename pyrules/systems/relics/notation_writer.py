"""Writing a Challenge, an Event or a Test in notation that reads back the same."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from pyrules.core.errors import InvalidInputError
from pyrules.systems.relics.challenges import Challenge, Event, Trait
from pyrules.systems.relics.notation import UNSEEN, known_as, read_tasks
from pyrules.systems.relics.readings import Degree, Test

Task = TypeVar("Task", Challenge, Test)


def _in_quotes(text: str) -> str:
    literal = json.dumps(text, ensure_ascii=False)
    return UNSEEN.sub(lambda match: f"\\u{ord(match[0]):04x}", literal)


def _safely(write: Callable[[Callable[[str], str]], str], wanted: Any, above: str = "") -> str:
    """A line in plain words if that reads back as `wanted`, and otherwise with its text quoted."""
    plain = write(str)
    try:
        is_faithful = [task for *_, task in read_tasks(f"{above}\n{plain}")] == [wanted]
    except InvalidInputError:
        is_faithful = False
    return plain if is_faithful else write(_in_quotes)


def _lines(task: Task, lead: str = "") -> list[str]:
    blank: Any = type(task)()
    bare = replace(
        blank, **{f: getattr(task, f) for f in ("threat", "type", "rating") if hasattr(task, f)}
    )

    def under(write: Callable[[Callable[[str], str]], str], **fields: Any) -> str:
        return _safely(write, replace(bare, **fields), task.code)

    def trait_line(trait: Trait) -> str:
        def write(q: Callable[[str], str]) -> str:
            body = ". ".join(filter(None, [trait.effect, trait.text and q(trait.text)]))
            return f"  • {q(trait.name)}{' (Doom)' * trait.is_doom}: {body}".rstrip()

        return under(write, traits=(trait,))

    def degree_line(test: Test, degree: Degree) -> str:
        last = under(lambda q: f"  • {degree.least}+: {q(degree.text)}", degrees=(degree,))
        return last.replace(f"{degree.least}+", test.span(degree), 1).rstrip()

    heading = _safely(
        lambda q: lead + (f"{q(task.name)}: " if task.name else "") + task.code,
        replace(bare, name=task.name),
    )
    lines = [heading, *map(trait_line, task.traits)]
    lines += [f"  • Cohort's dice: {task.pool}"] * (task.pool is not None)
    if isinstance(task, Test):
        each = task.each
        lines += ["  • Rolled by: one PC"] * task.is_solo
        lines += [f"  • Target: {task.target}"] * (task.target is not None)
        lines += [degree_line(task, degree) for degree in task.degrees]
        lines += [under(lambda q: f"  • Each success: {q(each)}", each=each)] if each else []
        lines += ["  • Each unresolved die: 1 Stress"] * task.causes_stress
    if task.notes:
        lines.append(under(lambda q: "> " + q(task.notes).replace("\n", "\n> "), notes=task.notes))
    return lines


def write_notation(subject: Challenge | Event | Test) -> str:
    """Text that `read_notation` turns back into the same thing, ids aside."""
    if isinstance(subject, Test):
        after = _lines(subject.escalation, "Escalates to ") if subject.escalation else []
        return "\n".join(_lines(subject) + after)
    challenges = subject.challenges if isinstance(subject, Event) else (subject,)
    numbers = {each.id: at for at, each in enumerate(challenges, 1) if each.id}
    names = [known_as(each) for each in challenges]
    blocks = []
    for each in challenges:
        lines = _lines(each)
        if at := numbers.get(each.after):
            name = challenges[at - 1].label
            is_clear = re.fullmatch(r"[A-Za-z]+( \w+)*", name) and names.count(names[at - 1]) == 1
            lines.insert(1, f"  • Triggered by: {name if is_clear else f'#{at}'}")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)
