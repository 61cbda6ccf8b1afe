"""What search asks of a game, and how it weighs the answers. It knows no rule."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from dominoes_qt.rules import Lay, Lead, Rules, View

Array = NDArray[Any]

NOBODY = -1
MATCH = 10_000
"""More than any margin in a hand."""
RACE_STEEPNESS, RACE_SLACK = 1.8, 0.6


class Insight(Enum):
    """How much is read from the moves so far."""

    PASSES = auto()
    """A seat that drew or passed held nothing that fitted."""
    LEAD = auto()
    """Besides, nobody was dealt a tile with a better claim to lead."""
    CHOICES = auto()
    """Besides, the others laid what a good player would. Play-outs follow the best policy that there is."""


class Results(NamedTuple):
    """Of finished hands. The last two axes are the move that was tried, and the deal."""

    points: Array
    """What each side scored from now on. Sides are along the first axis."""
    winners: Array
    """Of the match, or NOBODY."""

    def for_the_match(self, side: int) -> Array:
        """1 where the side has won it, -1 where it has lost it, and otherwise 0."""
        return np.where(self.winners == side, 1, np.where(self.winners == NOBODY, 0, -1))

    def worth(self, rules: Rules, side: int) -> Array:
        """Winning or losing the match comes first, and then the margin."""
        return np.asarray(MATCH * self.for_the_match(side) + rules.margin(self.points, side))

    def chance(self, view: View, side: int) -> Array:
        """Of the side's winning the match.

        In a race, if hands fall to each side alike and their points are exponential, the square root of the
        number of hands that a side still needs is close to normal, with the same spread at any score.
        """
        rules, scores = view.rules, (self.points.T + view.scores).T
        usual_win = 1.5 * rules.set * rules.seats if rules.scores_pips else rules.target / 5
        if rules.target:
            odds = np.exp(
                -RACE_STEEPNESS * np.sqrt((rules.target - scores).clip(min=0) / usual_win + RACE_SLACK)
            )
        else:
            odds = np.exp(rules.sign * scores / usual_win)
        undecided: Array = odds[side] / odds.sum(axis=0)
        return np.asarray(np.where(self.winners == NOBODY, undecided, self.winners == side))


class Simulator(Protocol):
    """The hand in one view, with guesses in place of the tiles that the view does not show."""

    thrift: int
    """A search is to ask for so many times fewer play-outs than it would of the fastest."""

    def guess(self, deals: int) -> None:
        """Make that many deals that agree with all that has been seen."""

    def play_out(self, moves: Sequence[Lead | Lay], deals: range) -> Results:
        """Each move on each of those deals, and on to the end. With no moves, from where the hand stands."""

    def solve(self, moves: Sequence[Lead | Lay]) -> Results | None:
        """Each move and perfect play after it, for two seats with nothing hidden. None if too long."""

    def glance(self, moves: Sequence[Lead | Lay]) -> Array:
        """What the play-outs' own policy makes of each move, in points."""
