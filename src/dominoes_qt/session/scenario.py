"""What a session is for, where that is not an ordinary match."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from dominoes_qt.rules import Deal, View


class Lesson(Enum):
    LEAD = auto()
    MATCH_AN_END = auto()
    BOTH_ENDS = auto()
    DRAW = auto()
    DRAW_AGAIN = auto()
    DRAWN_TILE_FITS = auto()
    RIVAL_DREW = auto()
    GO_OUT = auto()
    SCORE = auto()


class Scenario(NamedTuple):
    name: str = ""
    """The key to its words."""
    deals: tuple[Deal, ...] = ()
    """With any, it is over once they are played."""
    lesson: Callable[[View], Lesson | None] = lambda view: None
    """For a seat's turn, and for the end of a hand."""


ORDINARY = Scenario()
