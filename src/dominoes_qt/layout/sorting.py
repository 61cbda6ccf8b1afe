"""The order of the tiles in a hand."""

from collections.abc import Sequence
from enum import StrEnum

from dominoes_qt.rules import Tile


class Sorting(StrEnum):
    NUMBER = "number"
    WEIGHT = "weight"
    DRAWN = "drawn"

    def order(self, tiles: Sequence[Tile], own: Sequence[Tile] = ()) -> list[Tile]:
        """Once the player has an order of their `own` it holds, and tiles drawn since go after it."""
        if own or self is Sorting.DRAWN:
            return [tile for tile in dict.fromkeys((*own, *tiles)) if tile in tiles]
        return sorted(tiles, key=lambda tile: (tile.pips * (self is Sorting.WEIGHT), tile), reverse=True)
