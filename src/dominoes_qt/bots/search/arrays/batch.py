"""One hand played on many deals in step."""

from dataclasses import dataclass

import numpy as np

from dominoes_qt.bots.search.simulator import Array, Course
from dominoes_qt.rules import Drawing

from .columns import Columns, Lays, best_of
from .settling import settled
from .sight import Policy, Sight
from .suits import BITS, remove, union

WORTH_CLEARING = 0.25
"""The share of deals that are over, at which they are taken out of the batch."""


@dataclass
class Batch(Columns):
    sight: Sight
    held: Array
    pile: Array
    """The stock, by each tile's place in the set. The last row is drawn last."""
    moving: Array
    """The seat on turn has yet to finish it."""
    stalls: Array
    """Each seat's draws and passes, since the batch was made."""

    @staticmethod
    def of(sight: Sight, held: Array, pile: Array) -> "Batch":
        return Batch(sight, held, pile, np.ones(held.shape[-1], bool), np.zeros_like(sight.counts))

    @property
    def course(self) -> Course:
        """With whole scores for what was counted."""
        sight = self.sight
        scores = sight.scores[np.arange(sight.rules.seats) % sight.rules.sides]
        return Course(self.stalls, scores, sight.counts, np.array(list(map(sight.tiles.pips, self.held))))

    @property
    def own(self) -> Array:
        return np.asarray(self.held[self.sight.turn])

    def over(self) -> Array:
        sight = self.sight
        over = sight.counts.min(axis=0) == 0
        if sight.board.turns or sight.rules.has_engine or not self.moving.any():
            fits = sight.tiles.numbers_in(union(self.held)) & sight.board.open_at_all() != 0
            over |= ~fits & (sight.stock == 0)
        if sight.rules.scores_in_play:
            over |= sight.scores.max(axis=0) >= sight.rules.target
        return np.asarray(over)

    def lays(self, over: Array) -> Lays:
        """Those that come next, once the turn has gone on and whatever had to be drawn has been."""
        self.moving &= ~over
        if not self.moving.any():
            self.sight.board.next_turn()
            self.moving = ~over
        if self.sight.board.turns or self.sight.rules.has_engine:
            self._draw()
        return self.sight.board.lays(self.own * self.moving)

    def lay(self, lays: Lays) -> None:
        """One in each deal that has any."""
        remove(self.own, lays.deal, lays.covers, lays.opens)
        self.sight.lay(lays)
        self.moving[lays.deal] = self.sight.board.goes_on(lays, self.own)

    def _draw(self) -> None:
        sight, tiles, wanted = self.sight, self.sight.tiles, self.sight.board.open()
        stuck = self.moving & (tiles.numbers_in(self.own) & wanted == 0)
        drawn, passes = np.zeros(len(stuck), np.int8), stuck.copy()
        if len(deals := np.flatnonzero(stuck & (sight.stock > 0))):
            first = len(self.pile) - sight.stock[deals].astype(np.intp)
            last = first
            if sight.rules.drawing is Drawing.UNTIL_FIT and not sight.rules.has_engine:
                enough = tiles.carried.take(self.pile.take(deals, axis=1)) & wanted[deals] != 0
                enough[-1] = True
                last = (enough & (np.arange(len(self.pile))[:, None] >= first)).argmax(axis=0)
            drawn[deals] = sizes = last - first + 1
            passes[deals] = tiles.carried[self.pile[last, deals]] & wanted[deals] == 0
            rows = np.arange(sizes.sum()) + np.repeat(last + 1 - sizes.cumsum(), sizes)
            self._take(self.pile[rows, deals := np.repeat(deals, sizes)], deals)
        sight.stuck(drawn, passes, stuck)
        self.stalls[sight.turn] += drawn + passes
        self.moving &= ~passes

    def _take(self, places: Array, deals: Array) -> None:
        tiles, own = self.sight.tiles, self.own.reshape(-1)
        high, low = tiles.highs[places], tiles.lows[places]
        np.add.at(own, high * len(self.moving) + deals, BITS[low])
        np.add.at(own, low * len(self.moving) + deals, BITS[high] * (high != low))


def play_out(batch: Batch, policy: Policy) -> tuple[Array, Array]:
    """The scores and the course of each deal, when every seat has followed `policy` to the end."""
    scores, live = batch.sight.scores.copy(), np.arange(len(batch.moving))
    course = np.empty((len(Course._fields), *batch.stalls.shape), np.int16)
    while True:
        over = batch.over()
        if over.mean() >= WORTH_CLEARING:
            done, going = batch.only(np.flatnonzero(over)), np.flatnonzero(~over)
            scores[:, live[over]], course[..., live[over]] = settled(done.sight, done.held), done.course
            if not len(going):
                return scores, course
            batch, live, over = batch.only(going), live[going], over[going]
        batch.lay(chosen(batch, batch.lays(over), policy))


def chosen(batch: Batch, lays: Lays, policy: Policy) -> Lays:
    if not len(rivalled := lays.rivalled()):
        return lays
    worths = np.zeros(len(lays.deal))
    worths[rivalled] = policy(batch.sight, batch.own, lays.only(rivalled))
    return lays.only(best_of(lays.deal, worths))
