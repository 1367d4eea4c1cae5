"""Long computations, as generators that yield their progress so that a tap can come between."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[float, None, T]
"""Yields progress from 0 to 1, at least every few milliseconds, and returns a `T`."""


def finish(job: Job[T]) -> T:
    """Run a job to its end and return its result."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


def scaled(job: Job[T], start: float, share: float) -> Job[T]:
    """A job whose progress is one share of a longer job's."""
    while True:
        try:
            yield start + share * next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
