"""Who wins a hand that has ended, and for how much."""

from enum import StrEnum
from typing import NamedTuple

from .games import Rules
from .options import Award, BlockWinner


class Ending(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"
    TARGET = "target"
    """A lay's count has won the match."""


class Outcome(NamedTuple):
    ending: Ending
    winner: int | None
    """The winning seat; None when a block is tied."""
    pips: tuple[int, ...]
    """What each seat was left holding."""
    points: tuple[int, ...]
    """All that each side scored in the hand: during play, and the two below."""
    award: int = 0
    bonus: int = 0


def settle(
    rules: Rules, pips: tuple[int, ...], counted: tuple[int, ...], went_out: int | None, capicua: bool
) -> Outcome:
    """`counted` is what each side scored during play."""
    ending = Ending.BLOCKED if went_out is None else Ending.OUT
    winner = _lightest(rules, pips) if went_out is None else went_out
    if winner is None:
        return Outcome(ending, None, pips, counted)
    side = rules.side(winner)
    own = sum(pips[side :: rules.sides])
    owed = sum(pips) - {Award.ALL: 0, Award.OTHERS: own, Award.OTHERS_MINUS_OWN: 2 * own}[rules.award]
    award, bonus = rules.scoring.for_pips(max(owed, 0)), rules.capicua if capicua else 0
    return Outcome(ending, winner, pips, added(counted, side, award + bonus), award, bonus)


def added(points: tuple[int, ...], side: int, more: int) -> tuple[int, ...]:
    return (*points[:side], points[side] + more, *points[side + 1 :])


def weights(rules: Rules, pips: tuple[int, ...]) -> list[int]:
    """What each side is judged by in a block."""
    weigh = min if rules.block_winner is BlockWinner.PLAYER else sum
    return [weigh(pips[side :: rules.sides]) for side in range(rules.sides)] if rules.teams else list(pips)


def _lightest(rules: Rules, pips: tuple[int, ...]) -> int | None:
    sides = weights(rules, pips)
    if sides.count(min(sides)) > 1:
        return None
    return min(rules.seats_of(sides.index(min(sides))), key=pips.__getitem__)
