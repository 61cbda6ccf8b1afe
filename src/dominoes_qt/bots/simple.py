"""Players who do not look at the ends that they leave."""

from collections.abc import Sequence
from random import Random

from dominoes_qt.rules import Lay, View


def at_random(view: View, moves: Sequence[Lay], chance: Random) -> Lay:
    return chance.choice(moves)


def heaviest(view: View, moves: Sequence[Lay], chance: Random) -> Lay:
    most = max(move.tile.pips for move in moves)
    return chance.choice([move for move in moves if move.tile.pips == most])


def beginner(view: View, moves: Sequence[Lay], chance: Random) -> Lay:
    """Is glad to be rid of a big tile or a double, and now and then lays the first tile that it sees."""
    return max(moves, key=lambda move: move.tile.pips + 2 * move.tile.is_double + chance.gauss(0, 4))
