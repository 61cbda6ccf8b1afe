"""What QML draws on the table."""

from typing import NamedTuple

from dominoes_qt.layout.shapes import Rect

from .rows import row


@row
class TileRow(NamedTuple):
    x: int
    y: int
    """On whole pixels, where its picture is sharp."""
    size: float
    angle: float
    name: str
    high: int
    low: int
    """-1 when face down."""
    in_hand: bool
    lift: float
    dim: bool
    last: bool
    reach_x: float
    reach_y: float
    delay: float
    pointed_at: bool = False
    carried: bool = False


@row
class EndRow(NamedTuple):
    area: Rect
    end: str
    label: str
    spoken: str = ""
    chosen: bool = False


@row
class SeatRow(NamedTuple):
    area: Rect
    near: bool
    name: str
    level: str
    partner: bool
    passed: bool
    second_side: bool
    score: int
    target: int
    tiles: int
    pips: int
    """-1 until the hand is over."""
    won: bool
    on_turn: bool


@row
class UnseenRow(NamedTuple):
    number: int
    tiles: int


@row
class SheetRow(NamedTuple):
    name: str
    hands: list[int]
    """-1 for a hand that was not this side's."""
    total: int
    winner: bool


@row
class TallyRow(NamedTuple):
    terms: str
    total: int
    scores: bool


@row
class GainRow(NamedTuple):
    area: Rect
    points: int
    tile: str


@row
class SpokenRow(NamedTuple):
    area: Rect
    name: str
    tile: str = ""
    selected: bool = False
