"""Arrays of masks, which hold a hand for each of many deals."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from dominoes_qt.bots.masks import mask, place
from dominoes_qt.bots.search.simulator import Array
from dominoes_qt.rules import Tile, full_set

CLOSED = -1
"""What an end shows before it opens. No tile fits it."""
CHUNK = 14
"""Pips are looked up for this many bits at a time."""


def count(masks: Array) -> Array:
    return np.bitwise_count(masks).astype(np.int64)


def pick(masks: Array, rng: np.random.Generator) -> Array:
    """One bit of each mask, each as likely as the next; 0 from an empty mask."""
    sizes = np.bitwise_count(masks)
    above = (rng.random(len(masks)) * sizes).astype(np.uint8)
    # Halve the way to the bit that has that many above it.
    at = np.zeros_like(masks)
    for width in (32, 16, 8, 4, 2, 1):
        at += width * (np.bitwise_count(masks >> at + width) > above)
    return np.asarray(masks & 1 << at)


class TileSet:
    """Look-up tables for one set of tiles."""

    def __init__(self, top: int) -> None:
        tiles, numbers = full_set(top), range(top + 1)
        self.tiles, self.numbers = tiles, numbers
        self.whole, self.doubles = mask(tiles), mask(tile for tile in tiles if tile.is_double)
        self.bits = np.array([mask([tile]) for tile in tiles])
        self.places = np.array([[place(Tile.of(one, other)) for other in numbers] for one in numbers])
        self.joining = np.vstack([self.bits[self.places], np.zeros(len(numbers), np.int64)])
        """The tile that joins two numbers. The last row is for CLOSED."""
        self.carrying = self.joining.sum(axis=1)
        """All the tiles that carry a number."""
        self._pips = {start: _pips_by_mask(tiles[start:][:CHUNK]) for start in range(0, len(tiles), CHUNK)}

    def fitting(self, ends: Array) -> Array:
        """The tiles that fit any of the ends, which are along the first axis."""
        return np.asarray(np.bitwise_or.reduce(self.carrying[ends], axis=0))

    def pips(self, masks: Array) -> Array:
        return np.asarray(sum(table[masks >> start & len(table) - 1] for start, table in self._pips.items()))

    def spread(self, masks: Array) -> Array:
        """A row for each tile, saying which masks hold it."""
        return np.asarray(masks & self.bits[:, None] != 0)


def _pips_by_mask(tiles: Iterable[Tile]) -> Array:
    table = np.zeros(1, np.int16)
    for tile in tiles:
        table = np.concatenate([table, table + tile.pips])
    return table


tile_set = cache(TileSet)
