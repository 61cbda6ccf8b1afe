"""What a seat can do on its turn. `str(move)` is its notation in a record."""

from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from .tiles import Tile

Own = Any
"""A move or a board that is handed back to the family that made it, which alone knows its type."""


class RuleError(ValueError):
    """A move, deal or option that the rules do not allow. The text gives the cause."""


class UnknownRuleError(RuleError):
    """A game, a table, an option, a value or an end that a later version might play."""


class Move(Protocol):
    """Each family has kinds of its own."""

    @property
    def tile(self) -> Tile | None:
        """The one that it takes from the hand, if any."""

    @property
    def place(self) -> str:
        """Tells it from that tile's other moves. Empty where a tile can have no other."""

    def __hash__(self) -> int: ...


class Stuck(StrEnum):
    """The moves that leave the board as it is, and are never a machine's or the coach's choice."""

    DRAW = "draw"
    PASS = "pass"
    STOP = "stop"
    """Ends a turn that could have gone on."""
    CLAIM = "claim"
    """Has the rest played out, since it cannot be lost. A record has those moves, and not this."""

    @property
    def tile(self) -> None:
        return None

    @property
    def place(self) -> str:
        return ""


DRAW = Stuck.DRAW
"""A name of the module is found sooner than a member of an enum."""


class Played(NamedTuple):
    """A move as the whole table saw it: a draw does not say which tile came."""

    seat: int
    move: Move
