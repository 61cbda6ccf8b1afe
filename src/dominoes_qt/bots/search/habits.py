"""The tips as a policy, for play-outs where there is no net."""

import numpy as np

from dominoes_qt.bots import tips

from .ends import Lays
from .masks import Array, count
from .observation import Observation, Policy


def by_tips(observation: Observation, lays: Lays) -> Array:
    rules, tiles = observation.rules, observation.tiles
    kept, ends = observation.after(lays)
    fitting, covers = tiles.fitting(ends.numbers), observation.ends.numbers[lays.end, lays.deal]
    followers, answers = count(kept & fitting), observation.unseen[lays.deal] & fitting
    worth = (
        tips.PIP_SHED * (covers + lays.opens)
        + tips.DOUBLE_SHED * (covers == lays.opens)
        + tips.NUMBER_KEPT * (kept & tiles.carrying[:-1, None] != 0).sum(axis=0)
        + tips.CAN_FOLLOW * (followers > 0)
        + tips.OWN_TILE_FITS * followers
        + tips.UNSEEN_TILE_FITS * count(answers)
    )
    if rules.scoring.counts_ends:
        worth += tips.POINT_SCORED * ends.points(rules)
    if rules.teams:
        for seat, weight in ((1, tips.RIVAL_LACKS), (2, tips.PARTNER_LACKS)):
            worth += weight * count(answers & tiles.gather(observation.room[seat] <= 0)[lays.deal])
    return np.asarray(worth / tips.POINT)


def tips_with_ties_broken(rng: np.random.Generator) -> Policy:
    return lambda observation, lays: (
        by_tips(observation, lays) + rng.random(len(lays.deal)) / (2 * tips.POINT)
    )
