"""What a choice was worth, and how a hand stood. Both give the same answer every time."""

import numpy as np

from dominoes_qt import bots
from dominoes_qt.bots.search import endgame, expert
from dominoes_qt.bots.search.batch import play_out
from dominoes_qt.bots.search.clues import Clues
from dominoes_qt.bots.search.guesses import set_out
from dominoes_qt.bots.search.masks import Array, mask
from dominoes_qt.bots.search.trials import margin, match_chance, match_result, tried
from dominoes_qt.bots.winning import sure_wins
from dominoes_qt.rules import Lay, Lead, Move, Stuck, View

from .findings import Reason, Verdict

DEALS = 800
SHUFFLES = 200
NOISE = 3
"""In standard errors."""
TRIFLE = 2.0
"""In points. The play-outs are not perfect play, so a smaller difference may be their own fault."""
STAKES = {1: Reason.WINS_THE_MATCH, 0: Reason.SAVES_THE_MATCH}


def judge(view: View, move: Move) -> Verdict | None:
    """None if there was no real choice."""
    moves = bots.choices(view)
    if len(moves) < 2 or isinstance(move, Stuck):
        return None
    made = _place(view, move)
    policy = expert.policy_for(view.rules)
    batch = expert.likely_tables(view, policy, DEALS, np.random.default_rng(0))
    side, certain = batch.side, expert.solved(view, moves)
    points = play_out(tried(view, batch, moves), policy) if certain is None else certain
    points = points.reshape(len(points), len(moves), -1)
    margins, results = margin(points, side), _sure_results(view, certain)
    gains = margins - margins[made]
    worths = endgame.MATCH * results + gains.mean(axis=1)
    if certain is None:
        # Near the end of a match, a lay that gives up points may be the likelier way to win it.
        chances = match_chance(view, points, side).mean(axis=1)
        worths[chances < chances[made]] = -np.inf
    best = int(worths.argmax())
    cost = float(gains[best].mean())
    if results[best] > results[made]:
        return Verdict(batch.turn, moves[best], max(cost, 0), True, STAKES[results[best]])
    if cost <= 0 or results[made] > 0:
        return Verdict(batch.turn, None, 0, False)
    doubt = 0 if certain is not None else max(TRIFLE, NOISE * gains[best].std() / DEALS**0.5)
    return Verdict(batch.turn, moves[best], cost, bool(cost > doubt))


def stake_of(view: View, move: Move) -> Reason | None:
    """What the move is sure to do for the match, that some other would not."""
    moves = bots.choices(view)
    if len(moves) < 2 or isinstance(move, Stuck):
        return None
    results = _sure_results(view, expert.solved(view, moves))
    result = results[_place(view, move)]
    return STAKES[result] if result > results.min() else None


def _place(view: View, move: Lead | Lay) -> int:
    return list(map(view.effect, bots.choices(view))).index(view.effect(move))


def _sure_results(view: View, certain: Array | None) -> Array:
    """As `match_result`, for each choice. With tiles hidden, only a win at once is sure."""
    if certain is not None:
        return match_result(view.needed, certain, view.rules.side(view.turn or 0))
    moves = bots.choices(view)
    wins = sure_wins(view, moves)
    return np.array([int(move in wins) for move in moves])


def prospects(view: View) -> tuple[float, ...]:
    """Each side's expected margin, given the hands of a face-up view but not the order of its boneyard."""
    if view.outcome:
        points = np.array(view.outcome.points)[:, None]
    elif view.exposed:
        held = np.array([mask(tiles) for tiles in view.exposed.held])[:, None].repeat(SHUFFLES, axis=1)
        batch = set_out(Clues(view), held, np.random.default_rng(0))
        points = play_out(batch, expert.policy_for(view.rules)) + np.array(view.counted)[:, None]
    return tuple(float(margin(points, side).mean()) for side in range(view.rules.sides))
