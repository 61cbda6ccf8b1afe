"""What the window asks of the thinking process. Naming these loads no NumPy; calling them does."""

from dominoes_qt import bots
from dominoes_qt.rules import View

from .findings import Advice, Step


def advise(view: View, seed: int | None) -> Advice:
    from .judging import stake_of
    from .reasons import explain

    move = bots.choose(view, "expert", seed)
    return Advice(move, stake) if (stake := stake_of(view, move)) else explain(view, move)


def study_move(before: View, after: View) -> Step:
    """`before` is the mover's own view, and `after` is face up. A job is one move, so none waits long."""
    from .judging import judge, prospects

    return Step(judge(before, after.history[-1].move), prospects(after))
