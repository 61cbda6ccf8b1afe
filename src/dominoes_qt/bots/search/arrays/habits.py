"""The tips as a policy, for play-outs where there is no net."""

import numpy as np

from dominoes_qt.bots import tips
from dominoes_qt.bots.search.simulator import Array
from dominoes_qt.bots.teamwork import Teamwork

from .ends import Lays
from .masks import count
from .observation import Observation, Policy


def by_tips(seen: Observation, lays: Lays) -> Array:
    rules, (kept, ends) = seen.rules, seen.after(lays)
    worth = tips.worth(
        rules,
        count,
        halves=(seen.ends.numbers[lays.end, lays.deal], lays.opens),
        points=ends.points(rules) if rules.counts_ends else 0,
        kept=kept,
        unseen=seen.unseen[lays.deal],
        fits=seen.tiles.fitting(ends.numbers),
        known=Teamwork(*(part[lays.deal] for part in seen.known)) if rules.teams else seen.known,
    )
    return np.asarray(worth / tips.POINT)


def tips_with_ties_broken(rng: np.random.Generator) -> Policy:
    return lambda observation, lays: (
        by_tips(observation, lays) + rng.random(len(lays.deal)) / (2 * tips.POINT)
    )
