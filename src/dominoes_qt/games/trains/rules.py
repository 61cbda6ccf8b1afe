from collections.abc import Iterable
from dataclasses import dataclass
from itertools import dropwhile
from typing import ClassVar

from dominoes_qt.games.engine.rules import RoundAnEngine
from dominoes_qt.games.matching.line import Line
from dominoes_qt.games.matching.moves import End, Lay
from dominoes_qt.rules.game import History
from dominoes_qt.rules.hand import Hand
from dominoes_qt.rules.moves import DRAW, Move, Stuck
from dominoes_qt.rules.options import Opening
from dominoes_qt.rules.tiles import Tile

MEXICAN = "M"


def train_of(seat: int) -> End:
    return f"T{seat + 1}"


def owner_of(train: End) -> int:
    return int(train[1:]) - 1


@dataclass(frozen=True, kw_only=True)
class MexicanTrain(RoundAnEngine):
    game, options = "mexican-train", {**RoundAnEngine.options, "opening": tuple(Opening)}
    usual: ClassVar = {"set": 12}

    opening: Opening = Opening.CHAIN

    @classmethod
    def usual_hand_size(cls, seats: int, top: int) -> int:
        return ((15, 12, 10) if top == 12 else (10, 7, 6))[(seats > 4) + (seats > 6)]

    def first_ends(self, engine: Tile) -> list[End]:
        return [*map(train_of, range(self.seats)), MEXICAN]

    def marked(self, history: History) -> set[End]:
        """A seat's latest pass or lay on its own train settles it, so little of a long hand is read."""
        marks: set[End] = set()
        unsettled = {seat: train_of(seat) for seat in range(self.seats)}
        for seat, move in reversed(history):
            if seat not in unsettled:
                continue
            if move is Stuck.PASS:
                marks.add(unsettled.pop(seat))
            elif isinstance(move, Lay) and move.end == unsettled[seat]:
                del unsettled[seat]
            if not unsettled:
                break
        return marks

    def is_opening(self, history: History, seat: int) -> bool:
        since = dropwhile(lambda played: played.seat != seat, history)
        return self.opening is Opening.CHAIN and all(mover == seat for mover, _ in since)

    def open_doubles(self, line: Line) -> list[End]:
        """The first to be laid comes first."""
        doubles: dict[End, int] = {}
        for tile, end in line.laid:
            if tile.high == tile.low:
                doubles[end] = tile.high
            elif doubles:
                doubles.pop(end, None)
        return [end for end, number in doubles.items() if self.is_live(line, number)]

    def owed(self, line: Line) -> End | None:
        return next(iter(self.open_doubles(line)), None)

    def places(self, line: Line, history: History, seat: int) -> Iterable[End]:
        if self.is_opening(history, seat):
            return [train_of(seat)]
        if owed := self.owed(line):
            return [owed]
        open_to_it = {train_of(seat), MEXICAN, *self.marked(history)}
        return [end for end in line.ends if end in open_to_it]

    def moves(self, hand: Hand, seat: int) -> tuple[Move, ...]:
        moves, history = super().moves(hand, seat), hand.history
        goes_on = moves and history and history[-1].seat == seat and isinstance(history[-1].move, Lay)
        if goes_on and self.is_opening(history, seat) and train_of(seat) not in self.open_doubles(hand.board):
            return (*moves, Stuck.STOP)
        return moves

    def is_blocked(self, line: Line, held: tuple[Tile, ...]) -> bool:
        return not any(map(line.fits, held))

    def why_not(self, line: Line, history: History, seat: int, end: End) -> str:
        if self.is_opening(history, seat):
            return f"seat {seat} opens on its own train, {train_of(seat)}"
        return super().why_not(line, history, seat, end) if self.owed(line) else f"{end} is not marked"

    def next_turn(self, hand: Hand) -> int | None:
        (seat, move), line = hand.history[-1], hand.board
        again = move is DRAW
        if isinstance(move, Lay):
            again = move.tile.is_double and self.is_live(line, move.tile.high)
            if self.is_opening(hand.history, seat):
                again |= any(line.ends[move.end] in tile for tile in hand.held[seat])
        return (seat + (not again)) % self.seats if hand.held[seat] else None


GAMES = (MexicanTrain,)
