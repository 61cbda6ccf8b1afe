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
"""The name of a place where a tile may be laid. Each game names its own: by a letter, or by a tile."""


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

    @property
    def place(self) -> str:
        """Tells this from the tile's other lays."""
        return self.end

    def __str__(self) -> str:
        return f"{self.tile} on {self.end}" if "-" in self.end else f"{self.tile} {self.end}"


class Turned(Lay):
    """A tile that may lie either way round, with its higher half left open. A plain lay leaves the lower."""

    __slots__ = ()

    @property
    def place(self) -> str:
        return f"{self.end} turned"

    def __eq__(self, other: object) -> bool:
        return type(other) is Turned and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return ~hash(tuple(self))

    def __str__(self) -> str:
        return f"{self.tile.low}-{self.tile.high} {self.end}"


class Stuck(StrEnum):
    """The moves that lay nothing."""

    DRAW = "draw"
    PASS = "pass"
    STOP = "stop"
    """Ends an opening that could have gone on."""


DRAW = Stuck.DRAW
"""A name of the module is found sooner than a member of an enum."""
Move = Lead | Lay | Stuck


class Played(NamedTuple):
    """A move as the whole table saw it: a draw does not say which tile came."""

    seat: int
    move: Move
