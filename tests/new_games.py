"""Two games that the product does not have, to show what a new one takes."""

from dataclasses import dataclass
from typing import ClassVar

from dominoes_qt.rules import Ending, Lay, Lead, Line, Outcome, RuleError, Rules, Stuck, full_set, pips
from dominoes_qt.rules.games.fives import AllFives
from dominoes_qt.rules.line import Ends


class AllThrees(AllFives):
    """The example in docs/architecture.md."""

    game, multiple = "all-threes", 3


@dataclass(frozen=True, kw_only=True)
class Trains(Rules):
    """Mexican Train, opened with one tile. It is as unlike Draw as a game can be: eight seats, nine ends,
    twelves, a tile on the table from the start, a second move after a double, and the lowest wins."""

    game, seat_counts, sign = "mexican-train", range(2, 9), -1
    options: ClassVar = {
        "set": (9, 12),
        "hand_size": range(1, 46),
        "hands": range(1, 14),
        "blank": (0, 50),
        "opening": ("one",),
    }

    set: int = 12
    hands: int = 2
    blank: int = 0
    opening: str = "one"

    @classmethod
    def usual_hand_size(cls, seats, top):
        return {9: (10, 7, 6), 12: (15, 12, 10)}[top][(seats > 4) + (seats > 6)]

    def first_line(self, hand):
        engine, trains = self.set - hand, [*(f"T{seat + 1}" for seat in range(self.seats)), "M"]
        return Line(Lead(engine, engine), (), Ends.showing(dict.fromkeys(trains, engine)))

    def open_doubles(self, line):
        tips, laid = {lay.end: lay for lay in line.laid}, line.tiles
        doubles = (lay for lay in line.laid if lay.tile.is_double and tips[lay.end] is lay)
        return [
            lay for lay in doubles if any(lay.tile.high in t and t not in laid for t in full_set(self.set))
        ]

    def lays(self, line, history, seat, tiles):
        marked = {}
        for mover, move in history:
            if move is Stuck.PASS or (isinstance(move, Lay) and move.end == f"T{mover + 1}"):
                marked[f"T{mover + 1}"] = move is Stuck.PASS
        ends = [lay.end for lay in self.open_doubles(line)[:1]] or [
            "M",
            f"T{seat + 1}",
            *filter(marked.get, marked),
        ]
        return tuple(lay for lay in line.lays(tiles) if lay.end in ends)

    def moves(self, hand, seat):
        if not hand.boneyard and not any(map(hand.line.lays, hand.held)):
            return ()
        may_draw = hand.boneyard and hand.history[-1:] != ((seat, Stuck.DRAW),)
        return self.lays(hand.line, hand.history, seat, hand.held[seat]) or (
            Stuck.DRAW if may_draw else Stuck.PASS,
        )

    def check(self, hand, seat, move):
        raise RuleError(f"seat {seat} may not move {move}")

    def leader(self, earlier):
        return len(earlier) % self.seats

    def next_turn(self, hand):
        seat, move = hand.history[-1]
        again = move is Stuck.DRAW or move in self.open_doubles(hand.line)
        return (seat + (not again)) % self.seats if hand.held[seat] else None

    def outcome(self, hand):
        left = tuple(pips(tiles) + self.blank * ((0, 0) in tiles) for tiles in hand.held)
        return Outcome(Ending.BLOCKED if all(hand.held) else Ending.OUT, left.index(min(left)), left, left)

    def winner(self, scores, outcomes):
        last_first = [outcome.points for outcome in outcomes][::-1]
        places = list(zip(scores, *last_first, strict=True))
        return places.index(min(places)) if len(last_first) == self.hands else None
