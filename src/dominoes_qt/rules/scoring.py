"""Who wins a hand that has ended, and for how much."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum


class Ending(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: int | None
    """The winning seat; None when a block is tied."""
    pips: tuple[int, ...]
    """What each seat was left holding."""
    points: tuple[int, ...]
    """What each side scores."""


Scoring = Callable[[tuple[int, ...], int | None], Outcome]
"""From the pips each seat holds and the seat that went out, if one did."""


def others_pips(pips: tuple[int, ...], went_out: int | None) -> Outcome:
    """The seat that went out, or the lightest in a block, scores what the others hold."""
    winner = went_out
    if winner is None and pips.count(min(pips)) == 1:
        winner = pips.index(min(pips))
    points = tuple(sum(pips) - own if seat == winner else 0 for seat, own in enumerate(pips))
    return Outcome(Ending.BLOCKED if went_out is None else Ending.OUT, winner, pips, points)
