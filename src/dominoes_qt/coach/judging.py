"""What a choice was worth, and how a hand stood. Both give the same answer every time."""

import numpy as np

from dominoes_qt import bots
from dominoes_qt.bots.search import expert
from dominoes_qt.bots.search.batch import play_out
from dominoes_qt.bots.search.clues import Clues
from dominoes_qt.bots.search.guesses import set_out
from dominoes_qt.bots.search.masks import mask
from dominoes_qt.bots.search.trials import margin, match_chance, tried
from dominoes_qt.rules import Move, Stuck, View

from .findings import Verdict

DEALS = 800
SHUFFLES = 200
NOISE = 3
"""In standard errors."""
TRIFLE = 2.0
"""In points. The play-outs are not perfect play, so a smaller difference may be their own fault."""


def judge(view: View, move: Move) -> Verdict | None:
    """None if there was no real choice."""
    moves = bots.choices(view)
    if len(moves) < 2 or isinstance(move, Stuck):
        return None
    made = list(map(view.effect, moves)).index(view.effect(move))
    instinct = expert.instinct_for(view.rules)
    batch = expert.likely_tables(view, instinct, DEALS, np.random.default_rng(0))
    side, certain = batch.side, expert.solved(view, batch, moves)
    points = play_out(tried(view, batch, moves), instinct) if certain is None else certain
    points = points.reshape(len(points), len(moves), -1)
    margins, chances = margin(points, side), match_chance(view, points, side).mean(axis=1)
    gains = margins - margins[made]
    # Near the end of a match, a lay that gives up points may be the likelier way to win it.
    best = int(np.where(chances >= chances[made], gains.mean(axis=1), 0).argmax())
    cost = float(gains[best].mean())
    if cost <= 0 or chances[best] < chances[made]:
        return Verdict(batch.turn, None, 0, False)
    doubt = 0 if certain is not None else max(TRIFLE, NOISE * gains[best].std() / DEALS**0.5)
    return Verdict(batch.turn, moves[best], cost, bool(cost > doubt))


def prospects(view: View) -> tuple[float, ...]:
    """Each side's expected margin, given the hands of a face-up view but not the order of its boneyard."""
    if view.outcome:
        points = np.array(view.outcome.points)[:, None]
    elif view.exposed:
        held = np.array([mask(tiles) for tiles in view.exposed.held])[:, None].repeat(SHUFFLES, axis=1)
        batch = set_out(Clues(view), held, np.random.default_rng(0))
        points = play_out(batch, expert.instinct_for(view.rules)) + np.array(view.counted)[:, None]
    return tuple(float(margin(points, side).mean()) for side in range(view.rules.sides))
