"""The sampler: each lay is played out by the tips on the same guessed deals, and the best mean wins."""

from collections.abc import Sequence

import numpy as np

from dominoes_qt.rules import Lay, Lead, View

from .batch import play_out
from .clues import Clues
from .guesses import guess, tables
from .habits import tips_with_ties_broken
from .trials import margin, tried

GUESSES_A_DEAL = 4


def choose(
    view: View, moves: Sequence[Lead | Lay], seed: int, *, deals: int, mind_the_lead: bool
) -> Lead | Lay:
    rng, clues = np.random.default_rng(seed), Clues(view, mind_the_lead=mind_the_lead)
    batch = tables(clues, guess(clues, GUESSES_A_DEAL * deals, rng).drawn(deals, rng), rng)
    side, batch = batch.side, batch if view.rules.teams else batch.forgetful()
    margins = margin(play_out(tried(view, batch, moves), tips_with_ties_broken(rng)), side)
    return moves[int(margins.reshape(len(moves), deals).mean(axis=1).argmax())]
