"""All Fives: a count that is a multiple scores at once, and pips are rounded to the nearest one."""

from typing import ClassVar

from dominoes_qt.rules.game import History
from dominoes_qt.rules.line import Line
from dominoes_qt.rules.moves import Stuck
from dominoes_qt.rules.options import Leading
from dominoes_qt.rules.outcome import added

from .draw import Draw


class AllFives(Draw):
    game = "all-fives"
    usual: ClassVar = {"target": 150, "lead": Leading.WINNER, "spinner": True}
    scores_in_play = counts_ends = True
    multiple = 5

    def for_count(self, count: int) -> int:
        return 0 if count % self.multiple else count

    def for_pips(self, left: int) -> int:
        return (left + self.multiple // 2) // self.multiple * self.multiple

    def scored(self, line: Line, history: History, scores: tuple[int, ...], out: bool) -> tuple[int, ...]:
        seat, move = history[-1]
        return added(
            (0,) * self.sides, self.side(seat), 0 if isinstance(move, Stuck) else self.for_count(line.total)
        )
