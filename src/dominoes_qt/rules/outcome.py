"""How a hand ended, and what it was worth."""

from enum import StrEnum
from typing import NamedTuple


class Ending(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"
    TARGET = "target"
    """A lay's count has won the match."""


class Outcome(NamedTuple):
    ending: Ending
    winner: int | None
    """The winning seat; None when a block is tied."""
    pips: tuple[int, ...]
    """What each seat was left holding."""
    points: tuple[int, ...]
    """All that each side scored in the hand: during play, and the two below."""
    award: int = 0
    bonus: int = 0


def added(points: tuple[int, ...], side: int, more: int) -> tuple[int, ...]:
    return (*points[:side], points[side] + more, *points[side + 1 :])
