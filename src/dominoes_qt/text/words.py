"""Tiles and ends as they are said aloud."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from dominoes_qt.rules import Tile


class Words(QObject):
    def number(self, number: int) -> str:
        return self._numbers()[number]

    def _numbers(self) -> list[str]:
        return self.tr("blank,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve").split(",")

    def halves(self, first: int, second: int) -> str:
        numbers = self._numbers()
        if first == second:
            return self.tr("double {number}").format(number=numbers[first])
        return f"{numbers[first]}-{numbers[second]}"

    def tile(self, tile: Tile) -> str:
        return self.halves(*tile)

    def tiles(self, tiles: Sequence[Tile]) -> str:
        return ", ".join(map(self.tile, tiles))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
