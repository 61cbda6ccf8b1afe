"""What the seat on turn can see in each of many deals. A play-out chooses by this alone."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from dominoes_qt.bots.search.simulator import Array
from dominoes_qt.bots.teamwork import Teamwork
from dominoes_qt.rules.games.draw import Draw

from .ends import Ends, Lays
from .masks import TileSet, tile_set


@dataclass(frozen=True, slots=True)
class Observation:
    """Deals run along the last axis of every array, and seats are counted from the one on turn."""

    rules: Draw
    own: Array
    unseen: Array
    ends: Ends
    counts: Array
    stock: Array
    """How many tiles can still be drawn."""
    room: Array
    """By seat and tile: how many of that seat's tiles could be that one, as far as the table knows."""
    known: Teamwork

    @property
    def tiles(self) -> TileSet:
        return tile_set(self.rules.set)

    def lays(self) -> Lays:
        """Of ends on which a tile has the same effect, only the first is listed."""
        fits, marks = self.tiles.joining.take(self.ends.numbers.T, axis=0), self.ends.marks()
        for first, second in combinations(range(len(marks)), 2):
            fits[marks[first] == marks[second], second] = 0
        fits &= self.own[:, None, None]
        end, opens = np.divmod(np.flatnonzero(fits != 0), fits.shape[2])
        return Lays(*np.divmod(end, fits.shape[1]), opens)

    def after(self, lays: Lays) -> tuple[Array, Ends]:
        """The tiles kept and the ends left by each lay."""
        tiles, ends, own = self.tiles, self.ends.only(lays.deal), self.own[lays.deal]
        kept = own ^ tiles.joining[self.ends.numbers[lays.end, lays.deal], lays.opens]
        no_double_down = self.rules.spinner and tiles.doubles & ~(own | self.unseen[lays.deal]) == 0
        ends.lay(lays._replace(deal=np.arange(len(own))), no_double_down)
        return kept, ends


Policy = Callable[[Observation, Lays], Array]
"""What each lay seems worth at a glance, in points."""


def runs(deals: Array) -> tuple[Array, Array]:
    """Where each deal's lays start, and how many it has."""
    changes = np.ones(len(deals) + 1, bool)
    np.not_equal(deals[1:], deals[:-1], out=changes[1:-1])
    edges = changes.nonzero()[0]
    return edges[:-1], edges[1:] - edges[:-1]


def best_of(deals: Array, worths: Array) -> Array:
    """The place of each deal's best lay."""
    starts, sizes = runs(deals)
    tops = np.flatnonzero(worths == np.repeat(np.maximum.reduceat(worths, starts), sizes))
    return np.asarray(tops[runs(deals[tops])[0]])


def shares(deals: Array, worths: Array, blur: float) -> Array:
    """How often each lay is chosen by a player to whom `blur` points look like a small difference."""
    starts, sizes = runs(deals)
    odds = np.exp((worths - np.repeat(np.maximum.reduceat(worths, starts), sizes)) / blur)
    return np.asarray(odds / np.repeat(np.add.reduceat(odds, starts), sizes))
