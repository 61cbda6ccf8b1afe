"""What the coach finds, as facts for the window to put into words."""

from enum import Enum, auto
from typing import NamedTuple

from dominoes_qt.rules import Lay, Lead, Move


class Reason(Enum):
    FORCED = auto()
    WINS_THE_MATCH = auto()
    """At once, or against any defence in a hand with nothing hidden."""
    SAVES_THE_MATCH = auto()
    """With nothing hidden, another lay would let the rival win it in this hand."""
    GOES_OUT = auto()
    SCORES = auto()
    CLOSES_THE_LINE = auto()
    """No tile anywhere fits afterwards. The amount is what the next seat must draw."""
    LEAVES_NOTHING = auto()
    """The next seat drew or passed on all the numbers left open, and cannot have one."""
    LEAVES_A_GAP = auto()
    """The same, of one of them."""
    SPARES_THE_PARTNER = auto()
    """It covers a number that the partner has passed on."""
    PARTNERS_NUMBER = auto()
    """It leaves open a number that the partner put out."""
    KEEPS_AN_END = auto()
    """Only the player's own tiles fit that number."""
    TAKES_THE_MARKER_OFF = auto()
    LONGEST_CHAIN = auto()
    """The amount is the chain's length."""
    SPARES_THE_CHAIN = auto()
    KEEPS_A_MATADOR = auto()
    SHEDS_A_DOUBLE = auto()
    MOST_FOLLOWERS = auto()
    FEWEST_ANSWERS = auto()
    MOST_NUMBERS = auto()
    MOST_PIPS = auto()
    PLAYS_OUT_BEST = auto()


class Advice(NamedTuple):
    move: Move
    reason: Reason
    numbers: tuple[int, ...] = ()
    amount: int = 0


class Verdict(NamedTuple):
    """On one real choice, from what its maker could know then."""

    seat: int
    better: Lead | Lay | None
    """None if no other lay did better."""
    cost: float
    """In points of margin."""
    mistake: bool
    """The cost is clear of the noise, or the match hung on it."""
    stake: Reason | None = None
    """What the better lay was sure to do for the match."""


class Step(NamedTuple):
    """The findings on one move."""

    verdict: Verdict | None
    swing: tuple[float, ...]


class Balance(NamedTuple):
    """A side's margin in a hand, which is the sum of the other two."""

    margin: int
    play: int
    luck: int


class Study(NamedTuple):
    """Of one hand, as far as it has been judged."""

    verdicts: dict[int, Verdict]
    """By the number of the move, from 1."""
    swings: list[tuple[float, ...]]
    """The margin that each side could expect after so many moves, had it seen every hand."""

    @property
    def moves(self) -> int:
        return max(0, len(self.swings) - 1)

    def then(self, step: Step) -> "Study":
        verdicts = self.verdicts | ({self.moves + 1: step.verdict} if step.verdict else {})
        # Play-outs need a line, so the deal is given the prospects of its lead.
        return Study(verdicts, [*(self.swings or [step.swing]), step.swing])

    def choices(self, side: int) -> list[Verdict]:
        return [one for one in self.verdicts.values() if one.seat % len(self.swings[-1]) == side]

    def mistakes(self, side: int) -> list[Verdict]:
        return [one for one in self.choices(side) if one.mistake]

    def given_away(self, side: int) -> int:
        return sum(round(verdict.cost) for verdict in self.mistakes(side))

    def balance(self, side: int) -> Balance:
        costs = [self.given_away(other) for other in range(len(self.swings[-1]))]
        margin = round(self.swings[-1][side])
        play = round((sum(costs) - costs[side]) / (len(costs) - 1)) - costs[side]
        return Balance(margin, play, margin - play)
