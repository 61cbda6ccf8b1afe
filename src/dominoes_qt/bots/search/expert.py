"""The expert: its policy plays each lay out, on deals weighed by what the other seats chose to lay."""

from collections.abc import Sequence

import numpy as np

from dominoes_qt.rules import Lay, Lead, Rules, View

from . import endgame, habits, net
from .batch import Batch, play_out
from .clues import Clues
from .guesses import guess, set_out, tables, weighed
from .masks import Array, mask
from .observation import Policy
from .trials import as_lays, margin, match_chance, tried

GUESSES = 1500
ROUNDS = (400, 600, 600)
"""The play-outs in each round, shared among the lays that are still in the running."""
OUT_OF_THE_RUNNING = 2.0
"""In standard errors behind the best."""
FIRST_GLANCE = 80
"""The policy's own opinion counts for as much as this many play-outs."""


def policy_for(rules: Rules) -> Policy:
    return net.trained_for(rules) or habits.by_tips


def likely_tables(view: View, policy: Policy, deals: int, rng: np.random.Generator) -> Batch:
    clues = Clues(view)
    guesses = guess(clues, 2 * GUESSES, rng).drawn(GUESSES, rng)
    return tables(clues, weighed(clues, guesses, policy).drawn(deals, rng), rng)


def solved(view: View, moves: Sequence[Lead | Lay]) -> Array | None:
    """Each side's points after each move, if nothing is hidden any longer."""
    if view.rules.seats > 2 or view.boneyard:
        return None
    held = np.array([[mask(view.own if seat == view.seat else view.unseen)] for seat in range(2)])
    return endgame.solve(tried(view, set_out(Clues(view), held, np.random.default_rng(0)).forgetful(), moves))


def choose(view: View, moves: Sequence[Lead | Lay], seed: int) -> Lead | Lay:
    side, policy = view.rules.side(view.turn or 0), policy_for(view.rules)
    if (certain := solved(view, moves)) is not None:
        return moves[int(endgame.worth(view.needed, certain, side).argmax())]
    batch = likely_tables(view, policy, sum(ROUNDS) // 2, np.random.default_rng(seed))
    glance = _at_a_glance(view, batch, moves, policy)
    running, points = np.arange(len(moves)), np.zeros((view.rules.sides, len(moves), 0))
    for play_outs in ROUNDS:
        deals = batch.only(points.shape[2] + np.arange(play_outs // len(running)))
        more = play_out(tried(view, deals, [moves[number] for number in running.tolist()]), policy)
        points = np.concatenate([points, more.reshape(len(more), len(running), -1)], axis=2)
        worths = _in_points(view, points, side)
        weight = worths.shape[1] + FIRST_GLANCE
        means = (worths.sum(axis=1) + FIRST_GLANCE * glance[running]) / weight
        best = running[means.argmax()]
        doubt = (worths - worths[means.argmax()]).std(axis=1) / np.sqrt(weight)
        close = means.max() - means <= OUT_OF_THE_RUNNING * doubt
        running, points = running[close], points[:, close]
        if len(running) == 1:
            break
    return moves[int(best)]


def _at_a_glance(view: View, batch: Batch, moves: Sequence[Lead | Lay], policy: Policy) -> Array:
    """A policy has no opinion of a lead."""
    lays = [move for move in moves if isinstance(move, Lay)]
    if not lays:
        return np.zeros(len(moves))
    return policy(batch.only(np.zeros(len(lays), np.int64)).observation(), as_lays(view, lays))


def _in_points(view: View, points: Array, side: int) -> Array:
    """The chance of the match, on the scale of the margin so that it can be set beside the glance."""
    chances, margins = match_chance(view, points, side), margin(points, side)
    return np.asarray(chances * margins.std() / chances.std()) if chances.std() > 1e-12 else margins
