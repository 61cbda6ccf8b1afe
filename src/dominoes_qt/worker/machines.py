"""The machines' moves: the quick ones at once, and the others when the worker has them."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dominoes_qt import bots
from dominoes_qt.rules import Match, Move, View

from .worker import Worker


class Machines(QObject):
    decided = Signal()

    def __init__(self, worker: Worker, seed: int | None) -> None:
        super().__init__()
        self._worker, self._seed = worker, seed
        self._asked: View | None = None
        self._move: Move | None = None

    def wake(self, match: Match) -> None:
        """Or the first slow answer would tell that the machine had a choice."""
        if any(seat.machine not in (None, *bots.QUICK) for seat in match.seats):
            self._worker.ask("wake", lambda _: None, bots.prepare)

    def move_in(self, match: Match) -> Move | None:
        """The move of the machine on turn. None if there is none yet, or no machine is on turn."""
        if match.turn is None or (level := match.seats[match.turn].machine) is None:
            return None
        view = View.of(match, match.turn)
        if view != self._asked:
            at_once = level in bots.QUICK or len(bots.choices(view)) < 2
            # In one step, so that after an error the machine is asked again.
            self._asked, self._move = view, bots.choose(view, level, self._seed) if at_once else None
            if not at_once:
                self._worker.ask("move", partial(self._take, view), bots.choose, view, level, self._seed)
        return self._move

    def _take(self, view: View, move: Move | None) -> None:
        # An answer about a table that has since changed is dropped.
        if view is self._asked:
            self._move = move or bots.choose(view, bots.DEFAULT_LEVEL, self._seed)
            self.decided.emit()
