"""Everything the screen may show at one instant."""

from dataclasses import dataclass
from enum import StrEnum

from dominoes_qt.rules import View


class Phase(StrEnum):
    SHUFFLE = "shuffle"
    DEAL = "deal"
    MOVING = "moving"
    """A move has been made, and its tile is on the way."""
    THINKING = "thinking"
    COVERED = "covered"
    TURN = "turn"
    RESULT = "result"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Moment:
    phase: Phase
    view: View
    near: int
    """The seat at the bottom of the screen."""

    @property
    def you(self) -> int | None:
        """The one person at the table; None in hot-seat, where everybody goes by name."""
        people = [number for number, seat in enumerate(self.view.seats) if seat.machine is None]
        return people[0] if len(people) == 1 else None
