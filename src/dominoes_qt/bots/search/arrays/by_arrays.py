"""The simulator for the games that the arrays know."""

from collections.abc import Sequence

import numpy as np

from dominoes_qt.bots.clues import Clues
from dominoes_qt.bots.masks import mask
from dominoes_qt.bots.search.simulator import Array, Insight, Results
from dominoes_qt.rules import BlockWinner, Lay, Lead, Rules, View
from dominoes_qt.rules.games.draw import Block, Cuban, Draw, Partners
from dominoes_qt.rules.games.fives import AllFives

from . import endgame, habits, net
from .batch import Batch, play_out, results
from .guesses import guess, set_out, tables, weighed
from .trials import as_lays, tried

KNOWN_GAMES = (Draw, Block, AllFives, Partners, Cuban)
"""These very classes. One made from them may have changed any rule."""
GUESSES_A_DEAL, GUESSES_TO_WEIGH = 4, 1500


def knows(rules: Rules) -> bool:
    """A mask holds at most 64 tiles, and the arrays have no bonus but the capicúa."""
    if type(rules) not in KNOWN_GAMES or not isinstance(rules, Draw):
        return False
    bonuses = rules.chuchazo or rules.early_bonus or rules.pass_bonus
    return rules.set <= 9 and not bonuses and rules.block_winner is not BlockWinner.CLOSER


class ByArrays:
    thrift = 1
    batch: Batch

    def __init__(self, view: View, insight: Insight, rng: np.random.Generator) -> None:
        self._view, self._rng, self._weighs = view, rng, insight is Insight.CHOICES
        self._clues = Clues(view, mind_the_lead=insight is not Insight.PASSES)
        self._net = net.trained_for(view.rules) if self._weighs else None
        self._policy = self._net or (habits.by_tips if self._weighs else habits.tips_with_ties_broken(rng))

    def guess(self, deals: int) -> None:
        clues, rng = self._clues, self._rng
        if exposed := self._view.exposed:
            batch = set_out(clues, np.array([[mask(tiles)] * deals for tiles in exposed.held]), rng)
        elif self._weighs:
            guesses = guess(clues, 2 * GUESSES_TO_WEIGH, rng).drawn(GUESSES_TO_WEIGH, rng)
            batch = tables(clues, weighed(clues, guesses, self._policy).drawn(deals, rng), rng)
        else:
            batch = tables(clues, guess(clues, GUESSES_A_DEAL * deals, rng).drawn(deals, rng), rng)
        self.batch = batch if self._net else batch.forgetful()

    def play_out(self, moves: Sequence[Lead | Lay], deals: range) -> Results:
        batch = self.batch.only(np.array(deals))
        points = play_out(tried(self._clues, batch, moves) if moves else batch, self._policy)
        return results(batch.needed, points.reshape(len(points), -1, len(deals)))

    def solve(self, moves: Sequence[Lead | Lay]) -> Results | None:
        view = self._view
        held = np.array([[mask(view.own if seat == view.seat else view.unseen)] for seat in range(2)])
        batch = set_out(self._clues, held, np.random.default_rng(0)).forgetful()
        points = endgame.solve(tried(self._clues, batch, moves))
        return None if points is None else results(batch.needed, points[:, :, None])

    def glance(self, moves: Sequence[Lead | Lay]) -> Array:
        """A policy for arrays has no opinion of a lead."""
        lays = [move for move in moves if isinstance(move, Lay)]
        if not lays:
            return np.zeros(len(moves))
        return self._policy(
            self.batch.only(np.zeros(len(lays), np.int64)).observation(), as_lays(self._view, lays)
        )
