"""What QML draws on the table."""

from typing import NamedTuple

from dominoes_qt.layout.shapes import NOWHERE, Rect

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
    in_line: bool
    near: bool
    """In the near hand or the boneyard, which stay as they are when the table is enlarged."""
    lift: float
    dim: bool
    slammed: bool
    reach_x: float
    reach_y: float
    delay: float
    tucked: bool
    pointed_at: bool = False
    carried: bool = False
    trump: bool = False
    worth: int = 0
    winning: bool = False


@row
class MarkRow(NamedTuple):
    """A tile lately laid, and whose it was."""

    area: Rect
    tilt: float
    tile: str
    side: int
    who: str
    initial: str
    face: Rect
    """It has no size on that seat's own train, or where it would hide something."""


@row
class OpenEndRow(NamedTuple):
    area: Rect
    number: int
    """-1 where only a wild tile fits."""
    closed: bool
    lit: bool
    """It has just scored, must be played on first, or is what the coach speaks of."""
    barred: bool
    """To the near seat."""
    covered: bool
    """By a ghost."""
    uncounted: bool = False
    """In a game that counts the ends."""


@row
class GhostRow(NamedTuple):
    area: Rect
    angle: float
    high: int
    low: int
    points: int = 0
    chosen: bool = False
    end: str = ""
    """Where a tap on its caption lays the tile, while a place is being chosen."""
    needs: int = -1
    """The number of its end, if that is shown."""
    caption: str = ""
    tag: Rect = NOWHERE
    """For that number, the caption and the points."""
    faulted: bool = False
    """It is the worse of two that are compared."""

    @property
    def words(self) -> str:
        return self.caption + f"  +{self.points}" * bool(self.points)

    @property
    def has_a_tag(self) -> bool:
        return self.needs >= 0 or bool(self.words)


@row
class EndRow(NamedTuple):
    area: Rect
    tilt: float
    end: str
    label: str
    spoken: str
    chosen: bool


@row
class HubRow(NamedTuple):
    area: Rect
    text: float


@row
class TrainRow(NamedTuple):
    """Its name is empty where a seat's plate is at its head."""

    end: str
    track: Rect
    angle: float
    face: Rect
    name_area: Rect
    name: str
    who: str
    initial: str
    side: int
    tucked: int
    count_area: Rect
    marker_area: Rect
    open: bool
    """To the near seat."""
    marked: bool
    owed: bool


@row
class ChainRow(NamedTuple):
    """Under the tiles that are lined up, in one row of the hand."""

    area: Rect
    lit: bool
    """A press would lay them."""


@row
class SeatRow(NamedTuple):
    edge: str
    area: Rect
    face: Rect
    name_area: Rect
    tag_area: Rect
    deed_area: Rect
    name: str
    tag: str
    side: int
    who: str
    initial: str
    mood: str
    deed: str
    passed: bool
    tiles: int
    pips: int
    """-1 until the hand is over."""
    pays: bool
    won: bool
    """The match."""
    on_turn: bool


@row
class NotesRow(NamedTuple):
    area: Rect
    text: str
    upright: bool
    """The rack runs down the side of the table."""


@row
class UnseenRow(NamedTuple):
    number: int
    tiles: int


@row
class SheetRow(NamedTuple):
    name: str
    short_name: str
    hands: list[str]
    """Empty for a hand that was not this side's."""
    latest: int
    """Its points in the last hand in which anybody scored."""
    total: int
    winner: bool
    who: str
    initial: str
    """These two are the face of its first seat."""
    unopened: bool = False
    strokes: int = -1
    """Of the word ALL, where marks spell that."""


@row
class FlourishRow(NamedTuple):
    kind: str
    call: str
    area: Rect
    """Of the last tile laid."""


@row
class TallyRow(NamedTuple):
    title: str
    total: str
    note: str
    lit: bool
    sentence: str = ""
    """All of that in a line; empty where the scores are told with it."""


@row
class PegboardRow(NamedTuple):
    area: Rect
    target: int
    front: list[int]
    back: list[int]
    """Each side's two pegs."""


@row
class CallRow(NamedTuple):
    """A button on the felt."""

    area: Rect
    place: str
    text: str
    spoken: str
    number: int
    """Shown in pips, unless it is -1."""
    open: bool
    chosen: bool
    considered: bool
    side: int
    """Whose bid it is, or -1."""
    faulted: bool


@row
class ContractRow(NamedTuple):
    area: Rect
    bid: str
    trump: str
    needs: list[str]
    shares: list[float]
    sides: list[int]
    """These three are of the near side, and then of the other."""


@row
class CaptionRow(NamedTuple):
    area: Rect
    text: str
    lit: bool = False


class Badge(NamedTuple):
    """What is marked on a tile."""

    trump: bool = False
    worth: int = 0
    winning: bool = False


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
