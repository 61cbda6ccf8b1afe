"""The tiles as they were handed out."""

from collections import Counter
from dataclasses import dataclass

from .moves import RuleError
from .tiles import Tile


@dataclass(frozen=True, slots=True)
class Deal:
    held: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]

    def check(self, seats: int, hand_size: int, whole: tuple[Tile, ...]) -> None:
        if len(self.held) != seats:
            raise RuleError(f"the deal is for {len(self.held)} seats, but there are {seats}")
        for seat, tiles in enumerate(self.held):
            if len(tiles) != hand_size:
                raise RuleError(f"seat {seat} is dealt {len(tiles)} tiles, not {hand_size}")
        every = sum(self.held, self.boneyard)
        if len(every) == len(whole) and set(every).issuperset(whole):
            return
        for tile, times in Counter(every).items():
            if tile not in whole:
                raise RuleError(f"{tile} is not in the set")
            if times > 1:
                raise RuleError(f"{tile} appears more than once")
        missing = next(tile for tile in whole if tile not in every)
        raise RuleError(f"{missing} is missing from the deal and the boneyard")
