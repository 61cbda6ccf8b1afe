"""What a seat can do on its turn. `str(move)` is its notation in a record."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .tiles import Tile


class RuleError(ValueError):
    """A move, deal or option that the rules do not allow. The text gives the cause."""


class UnknownRuleError(RuleError):
    """A game, a table, an option, a value or an end that a later version might play."""


End = str
"""The name of a place where a tile may be laid. Each game names its own."""


@dataclass(frozen=True, slots=True)
class Lead:
    """The first tile of a hand. Which way round it lies decides what L and R show."""

    left: int
    right: int

    @property
    def tile(self) -> Tile:
        return Tile.of(self.left, self.right)

    def __str__(self) -> str:
        return f"{self.left}-{self.right}"


class Lay(NamedTuple):
    tile: Tile
    end: End

    def __str__(self) -> str:
        return f"{self.tile} {self.end}"


class Stuck(StrEnum):
    """The moves of a seat with nothing to lay."""

    DRAW = "draw"
    PASS = "pass"


DRAW = Stuck.DRAW
"""A name of the module is found sooner than a member of an enum."""
Move = Lead | Lay | Stuck


class Played(NamedTuple):
    """A move as the whole table saw it: a draw does not say which tile came."""

    seat: int
    move: Move
