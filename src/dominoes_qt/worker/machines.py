"""The machines' moves: the quick ones at once, and the others when the worker has them."""

from collections.abc import Callable, Iterable

from dominoes_qt import bots
from dominoes_qt.rules import Move, View

from .worker import Worker


class Machines:
    def __init__(self, worker: Worker, seed: int | None) -> None:
        self._worker, self._seed = worker, seed

    def wake(self, levels: Iterable[str]) -> None:
        """Or the first slow answer would tell that the machine had a choice."""
        if any(level not in ("", *bots.QUICK) for level in levels):
            self._worker.ask("wake", lambda _: None, bots.prepare)

    def __call__(self, view: View, level: str, answer: Callable[[Move], None]) -> None:
        def answered(move: Move | None) -> None:
            answer(move or bots.choose(view, bots.DEFAULT_LEVEL, self._seed))

        if level in bots.QUICK or len(bots.choices(view)) < 2:
            answer(bots.choose(view, level, self._seed))
        else:
            self._worker.ask("move", answered, bots.choose, view, level, self._seed)
