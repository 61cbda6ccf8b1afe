"""What the seat on turn can see in each of many deals. A play-out chooses by this alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .masks import Array, TileSet


class Lays(NamedTuple):
    """Any number of lays, in the order of their deals."""

    deal: Array
    end: Array
    opens: Array
    """The number that the lay leaves open."""

    def only(self, which: Array) -> "Lays":
        return Lays(self.deal[which], self.end[which], self.opens[which])


@dataclass(frozen=True, slots=True)
class Outlook:
    """Deals run along the last axis of every array, and seats are counted from the one on turn."""

    tiles: TileSet
    own: Array
    unseen: Array
    ends: Array
    counts: Array
    stock: Array
    """How many tiles can still be drawn."""
    room: Array
    """By seat and tile: how many of that seat's tiles could be that one, as far as the table knows."""

    def lays(self) -> Lays:
        fits = self.tiles.joining.take(self.ends.T, axis=0)
        fits[self.ends[0] == self.ends[1], 1] = 0
        fits &= self.own[:, None, None]
        end, opens = np.divmod(np.flatnonzero(fits != 0), fits.shape[2])
        return Lays(*np.divmod(end, fits.shape[1]), opens)

    def after(self, lays: Lays) -> tuple[Array, Array]:
        """The tiles kept and the ends left by each lay."""
        ends, each = self.ends.take(lays.deal, axis=1), np.arange(len(lays.deal))
        kept = self.own[lays.deal] ^ self.tiles.joining[ends[lays.end, each], lays.opens]
        ends[lays.end, each] = lays.opens
        return kept, ends


Instinct = Callable[[Outlook, Lays], Array]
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
