"""Players who do not look at what can follow their lay."""

from collections.abc import Sequence
from random import Random

from dominoes_qt.rules import Lay, Lead, View

from . import tips
from .teamwork import Teamwork


def at_random(view: View, moves: Sequence[Lead | Lay], rng: Random) -> Lead | Lay:
    return rng.choice(moves)


def heaviest(view: View, moves: Sequence[Lead | Lay], rng: Random) -> Lead | Lay:
    most = max(move.tile.pips for move in moves)
    return rng.choice([move for move in moves if move.tile.pips == most])


def beginner(view: View, moves: Sequence[Lead | Lay], rng: Random) -> Lead | Lay:
    """Is glad to be rid of a big tile or a double, and sometimes notices a score or a partner's need."""
    known = Teamwork.of(view)

    def appeal(move: Lead | Lay) -> float:
        noticed = view.points_for(move) / 3 + tips.for_the_side(view, move, known) / tips.POINT
        return move.tile.pips + 2 * move.tile.is_double + noticed + rng.gauss(0, 4)

    return max(moves, key=appeal)
