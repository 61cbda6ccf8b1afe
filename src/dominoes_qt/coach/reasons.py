"""Why a move is good: the most telling thing that is true of it, and not of all its rivals."""

from collections.abc import Callable

from dominoes_qt import bots
from dominoes_qt.bots.search.clues import Clues
from dominoes_qt.rules import Lay, Line, Move, Tile, View

from .findings import Advice, Reason


class Sequel:
    """The table after one lay, as the seat that made it sees it."""

    def __init__(self, view: View, line: Line, lay: Lay, lacking: set[int]) -> None:
        after = line.after(lay)
        self.tile = lay.tile
        self.kept = [tile for tile in view.own if tile != lay.tile]
        self.ends = tuple(sorted(set(after.ends.values()), reverse=True))
        self.gaps = tuple(number for number in self.ends if number in lacking)
        self.followers = sum(map(after.fits, self.kept))
        self.answers = sum(map(after.fits, view.unseen))
        self.numbers = _numbers(self.kept)
        self.own_ends = tuple(n for n in self.ends if n in self.numbers - _numbers(list(view.unseen)))


def explain(view: View, move: Move) -> Advice:
    moves, line = bots.choices(view), view.line
    if len(view.own) == 1 and isinstance(move, Lay):
        return Advice(move, Reason.GOES_OUT)
    if len(moves) < 2 or line is None or view.turn is None or not isinstance(move, Lay):
        return Advice(move, Reason.FORCED)
    lacking = Clues(view, mind_the_lead=False).lacking((view.turn + 1) % view.rules.seats)
    every = [Sequel(view, line, lay, lacking) for lay in moves]
    it = Sequel(view, line, move, lacking)
    # First what no other lay does better, then anything that some lay does worse.
    for bar in (max, min):
        for reason, (measure, numbers, amount) in _merits(view, it).items():
            measures = list(map(measure, every))
            if min(measures) < measure(it) >= bar(measures):
                return Advice(move, reason, numbers, amount)
    return Advice(move, Reason.PLAYS_OUT_BEST)


def _merits(view: View, it: Sequel) -> dict[Reason, tuple[Callable[[Sequel], int], tuple[int, ...], int]]:
    """How each is measured, and the figures that go with it. The most telling come first."""
    return {
        Reason.CLOSES_THE_LINE: (lambda one: one.followers + one.answers == 0, (), view.boneyard),
        Reason.LEAVES_NOTHING: (lambda one: one.gaps == one.ends, it.gaps, 0),
        Reason.KEEPS_AN_END: (lambda one: bool(one.own_ends), it.own_ends[:1], 0),
        Reason.LEAVES_A_GAP: (lambda one: bool(one.gaps), it.gaps[:1], 0),
        Reason.SHEDS_A_DOUBLE: (lambda one: one.tile.is_double, (), 0),
        Reason.MOST_FOLLOWERS: (lambda one: one.followers, (), it.followers),
        Reason.FEWEST_ANSWERS: (lambda one: -one.answers, (), it.answers),
        Reason.MOST_NUMBERS: (lambda one: len(one.numbers), (), len(it.numbers)),
        Reason.MOST_PIPS: (lambda one: one.tile.pips, (), it.tile.pips),
    }


def _numbers(tiles: list[Tile]) -> set[int]:
    return {number for tile in tiles for number in tile}
