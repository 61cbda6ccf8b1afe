"""The tiles as they were handed out."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from random import Random

from .games import Rules
from .moves import RuleError
from .tiles import Tile

_rank = cache(attrgetter("rank"))


@dataclass(frozen=True, slots=True)
class Deal:
    held: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]

    @staticmethod
    def shuffled(rules: Rules, rng: Random) -> "Deal":
        order = list(rules.tiles)
        rng.shuffle(order)
        tiles, size, dealt = tuple(order), rules.hand_size, rules.seats * rules.hand_size
        return Deal(tuple([tiles[first : first + size] for first in range(0, dealt, size)]), tiles[dealt:])

    @property
    def lead(self) -> tuple[int, Tile]:
        """Who holds the tile of highest rank, and which it is."""
        dealt = sum(self.held, ())
        tile = max(dealt, key=_rank)
        return dealt.index(tile) // len(self.held[0]), tile

    def swapped(self, one: int, other: int) -> "Deal":
        sources = {one: other, other: one}
        return Deal(
            tuple(self.held[sources.get(seat, seat)] for seat in range(len(self.held))), self.boneyard
        )

    def check(self, rules: Rules) -> None:
        if len(self.held) != rules.seats:
            raise RuleError(f"the deal is for {len(self.held)} seats, but there are {rules.seats}")
        for seat, tiles in enumerate(self.held):
            if len(tiles) != rules.hand_size:
                raise RuleError(f"seat {seat} is dealt {len(tiles)} tiles, not {rules.hand_size}")
        every = sum(self.held, self.boneyard)
        if len(every) == len(rules.tiles) and set(every).issuperset(rules.tiles):
            return
        found = Counter(tile for tiles in (*self.held, self.boneyard) for tile in tiles)
        for tile, times in found.items():
            if tile not in rules.tiles:
                raise RuleError(f"{tile} is not in the set")
            if times > 1:
                raise RuleError(f"{tile} appears more than once")
        for tile in rules.tiles:
            if tile not in found:
                raise RuleError(f"{tile} is missing from the deal and the boneyard")
