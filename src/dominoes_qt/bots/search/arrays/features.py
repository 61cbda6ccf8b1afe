"""The table after a lay, as the numbers that a net reads. Changing them means training again."""

from functools import cache

import numpy as np

from dominoes_qt.bots.search.simulator import Array

from .ends import Lays
from .masks import TileSet, count
from .observation import Observation

FEW_TILES = np.arange(1, 7)[:, None]
FEW_LEFT = np.arange(3)[:, None]


class Renumbering:
    """The open ends are called 0 and 1, so that what a net learns of one number holds for the others."""

    def __init__(self, tiles: TileSet) -> None:
        size = len(tiles.numbers)
        orders = [
            list(dict.fromkeys([max(left, right), min(left, right), *reversed(range(size))]))
            for left in range(size)
            for right in range(size)
        ]
        highs, lows = np.array(tiles.tiles).T
        numbers = np.array(orders).T
        self.size = size
        self.numbers = (numbers / (size - 1)).astype(np.float32)
        self.places = tiles.places[numbers[highs], numbers[lows]]
        self.bits = tiles.bits[self.places].astype(np.int32 if len(highs) < 32 else np.int64)
        self.carried = np.array([(highs == number) | (lows == number) for number in range(size)], np.float32)

    def key(self, ends: Array) -> Array:
        return np.asarray(ends[0] * self.size + ends[1])

    def spread(self, masks: Array, key: Array) -> Array:
        """A row for each renumbered tile, saying which masks hold it."""
        return np.asarray(self.bits.take(key, axis=1) & masks.astype(self.bits.dtype) != 0, np.float32)


renumbering = cache(Renumbering)


def features(seen: Observation, lays: Lays) -> Array:
    """A column for each lay."""
    tiles, names = seen.tiles, renumbering(seen.tiles)
    kept, left_open = seen.after(lays)
    ends = left_open.numbers
    key, fitting, unseen = names.key(ends), tiles.fitting(ends), seen.unseen[lays.deal]
    own, hidden = names.spread(kept, key), names.spread(unseen, key)
    own_numbers, stock = names.carried @ own, seen.stock[lays.deal]
    own_fits, unseen_fits, same = count(kept & fitting), count(unseen & fitting), ends[0] == ends[1]
    rows = [
        own, hidden, names.numbers.take(key, axis=1),
        own_numbers / 2, own_numbers > 0, names.carried @ hidden / 4,
        tiles.pips(kept) / 30, tiles.pips(unseen) / 80, same,
        own_fits / 3, own_fits > FEW_LEFT, unseen_fits / 6, unseen_fits > FEW_LEFT,
        stock / 10, stock > FEW_LEFT, count(kept) / 6, count(kept) > FEW_TILES,
    ]  # fmt: skip
    cells = names.places.take(key, axis=1) * len(seen.own) + lays.deal
    each_unseen, each_pips = tiles.spread(seen.unseen), np.array(tiles.tiles, np.float32).sum(axis=1)
    for room, held in zip(seen.room[1:], seen.counts[1:], strict=True):
        # A rough chance that this seat holds each tile: the net learns what the roughness hides.
        likely = (room * each_unseen).astype(np.float32)
        likely *= (held / np.maximum(likely.sum(axis=0), 1)).astype(np.float32)
        weight, held = (each_pips @ likely)[lays.deal], held[lays.deal]
        likely = likely.take(cells)
        numbers = names.carried @ likely
        fits = np.where(same, numbers[0], numbers[0] + numbers[1] - likely[1])
        rows += [likely, numbers / 2, np.exp(-numbers), fits / 3, np.exp(-fits)]
        rows += [weight / 30, held / 6, held > FEW_TILES]
    return np.concatenate([row if row.ndim > 1 else row[None] for row in rows], dtype=np.float32)
