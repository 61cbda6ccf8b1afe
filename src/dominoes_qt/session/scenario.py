"""What a session is for, where that is not an ordinary match."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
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
    """With those above, of Draw's guided hand."""
    CAN_SCORE = auto()
    SCORE_ROUNDED = auto()
    SCORE_TOGETHER = auto()
    SCORE_LOW = auto()
    """With the three above, of the other guided hands."""


class Tip(StrEnum):
    """A rule that Draw does not have. Its value is stored once it has been shown."""

    NO_DRAWING = auto()
    PARTNER = auto()
    PARTNER_PASSED = auto()
    RIVAL_PASSED = auto()
    PASS_BONUS = auto()
    CAPICUA = auto()
    CHUCHAZO = auto()
    EARLY = auto()
    LOVE = auto()
    KEY = auto()
    WAYS_OUT = auto()
    COUNT = auto()
    FIVES_AND_THREES = auto()
    DOUBLE_COUNTS = auto()
    SPINNER = auto()
    EXACTLY = auto()
    ALIKE = auto()
    ALIKE_WITH_A_DOUBLE = auto()
    SEVENS = auto()
    MATADORS = auto()
    BLANK = auto()
    OPENING = auto()
    MEXICAN = auto()
    MARKER = auto()
    MARKS_YOU = auto()
    OPEN_DOUBLE = auto()
    DRAW_ONE = auto()
    ENGINE = auto()
    FOOT = auto()
    LOWEST = auto()


class Scenario(NamedTuple):
    name: str = ""
    """The key to its words."""
    deals: tuple[Deal, ...] = ()
    """With any, it is over once they are played."""
    lesson: Callable[[View], Lesson | Tip | None] = lambda view: None
    """For a seat's turn, and for the end of a hand."""
    before: tuple[int, ...] = ()
    """Of a hand that is played again: each side's points the first time."""
    holder: int = 0
    """And the seat whose results are compared."""


ORDINARY = Scenario()
