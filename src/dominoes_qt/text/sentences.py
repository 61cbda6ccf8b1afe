"""What a family must put into words. The status line writes them, and the screen reader says them."""

from enum import Enum, auto
from itertools import takewhile
from typing import ClassVar

from PySide6.QtCore import QObject

from dominoes_qt.rules import Own, Stuck, Tile, View
from dominoes_qt.rules.registry import part
from dominoes_qt.session.moment import Flourish, Moment, Phase

from .names import Names
from .words import Words


class Style(Enum):
    WRITTEN = auto()
    SPOKEN = auto()
    """Numbers are words, and a lay has its end, which the eye would have seen."""
    DISCREET = auto()
    """Spoken where the room can hear, so that no tile is named."""


class Sentences(QObject):
    """Of one moment. They are made from its view, so they can name no hidden tile."""

    terse: ClassVar[bool] = False
    """With many seats and ends, the ends are told once a turn and not after every lay."""
    names, words = Names(), Words()

    def __init__(self, moment: Moment, style: Style) -> None:
        super().__init__()
        self.moment, self.view, self.rules = moment, moment.view, moment.view.rules
        self.style, self.written = style, style is Style.WRITTEN

    # A tile, and a move

    def tile(self, tile: Tile) -> str:
        if self.written:
            # Word joiners keep the halves on one line.
            return f"{tile.high}\u2060–\u2060{tile.low}"
        return self.words.tile(tile) if self.style is Style.SPOKEN else self.tr("tile")

    def the(self, tile: Tile) -> str:
        return self.tr("the {tile}").format(tile=self.tile(tile))

    def held(self, tile: Tile) -> str:
        """A tile in the hand, with where it fits."""
        raise NotImplementedError

    def in_hand(self, tile: Tile, *, previewed: bool) -> str:
        """The same as a sentence; and if `previewed`, what it would score."""
        return f"{self.held(tile)}. {self.scoring(tile) * previewed}".strip()

    def choice(self, move: Own) -> str:
        """A move among the others."""
        raise NotImplementedError

    def made(self, seat: int, move: Own, drawn: int = 0) -> str:
        """`drawn` is how many tiles the seat drew to come to that move, or in it."""
        raise NotImplementedError

    def deed(self, seat: int) -> str:
        """A seat's latest turn, in a few words to stand by its name."""
        raise NotImplementedError

    def passed(self, seat: int) -> str:
        """As `deed`, if that turn showed what the seat lacks."""
        return ""

    def opening(self, seat: int) -> str | None:
        """A first turn of many moves, once it is over. None if the last move was no part of one."""
        return None

    def latest(self) -> str:
        """A drawn tile is named where it can be seen; but not aloud with others round the screen."""
        view = self.view
        if not view.history:
            return ""
        seat, move = view.history[-1]
        if move is Stuck.DRAW and (view.exposed or seat == (view.seat if self.written else self.moment.you)):
            lay = self.the((view.exposed.held[seat] if view.exposed else view.own)[-1])
            texts = self.tr("You drew {lay}."), self.tr("{name} drew {lay}.")
            return self.names.tell(self.moment, seat, *texts, lay=lay)
        before = reversed(view.history if move is Stuck.DRAW else view.history[:-1])
        return self.made(seat, move, len(list(takewhile((seat, Stuck.DRAW).__eq__, before))))

    def happened(self) -> str:
        return f"{self.latest()} {self.scored()}".strip()

    # The board, and the turn

    def ends(self) -> str:
        """What the near seat must follow."""
        raise NotImplementedError

    def laid(self) -> str:
        """All that is on the board."""
        raise NotImplementedError

    def aside(self) -> str:
        """What the board's signs mean just now, in a few words, for a guest who has had no tips."""
        return ""

    def standing(self) -> str:
        """What else there is to know of the scores."""
        return ""

    def owed(self) -> str:
        """Of whatever holds up the seat on turn; empty if nothing does."""
        return ""

    def to_do(self, *, raised: bool) -> str:
        """For the person on turn. The tiles that fit may be `raised`."""
        raise NotImplementedError

    def task(self) -> str:
        """The same where the room can hear."""
        return self.tr("Lay a tile.")

    def refusal(self, tile: Tile | None, place: str | None = None) -> str:
        """Of a tile that was let go on that place, if on any; or with no tile, of a draw or a pass."""
        raise NotImplementedError

    def tip(self, tip: Own) -> str:
        raise NotImplementedError

    # Where a tile has more than one place

    def which_end(self, tile: Tile) -> str:
        return self.tr("The {tile} has more than one place. Choose where.").format(tile=self.tile(tile))

    def way(self, move: Own) -> str:
        """What tells it from the tile's others."""
        return str(move.place)

    def pointed_at(self, move: Own) -> str:
        return self.way(move)

    def button(self, place: str) -> str:
        """What is written on a call's."""
        return place

    def call_at(self, place: str) -> str:
        """The button that the cursor is on, with what it would make of the hand."""
        return place

    # Points

    def amount(self, points: float) -> str:
        """Roughly."""
        if points < 0.75:
            return self.tr("part of a point")
        return self.names.about(round(points))

    def preview(self, move: Own) -> str:
        """What it would score at once."""
        return ""

    def scoring(self, tile: Tile) -> str:
        """The same of a tile, wherever it could be laid now."""
        return ""

    def scored(self) -> str:
        """Of the last move; empty if it scored nothing."""
        return ""

    def call(self, flourish: Flourish) -> str:
        """What a player would call out."""
        return self.tr("Blocked!") if flourish is Flourish.BLOCK else self.tr("Domino!")

    def headline(self) -> str:
        """Of a finished hand."""
        raise NotImplementedError

    def arithmetic(self) -> str:
        """The sum that gave it its points."""
        raise NotImplementedError


def sentences_of(seen: Moment | View, style: Style = Style.WRITTEN) -> Sentences:
    moment = seen if isinstance(seen, Moment) else Moment(Phase.REVIEW, seen, seen.seat or 0)
    sentences: Sentences = part(moment.view.rules.game, "sentences").SENTENCES(moment, style)
    return sentences
