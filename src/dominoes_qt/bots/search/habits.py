"""The tips as an instinct, for play-outs where there is no net."""

import numpy as np

from .. import tips
from .ends import Lays
from .masks import Array, count
from .outlook import Instinct, Outlook


def by_tips(outlook: Outlook, lays: Lays) -> Array:
    rules, tiles = outlook.rules, outlook.tiles
    kept, ends = outlook.after(lays)
    fitting, covers = tiles.fitting(ends.numbers), outlook.ends.numbers[lays.end, lays.deal]
    followers, answers = count(kept & fitting), outlook.unseen[lays.deal] & fitting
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
            worth += weight * count(answers & tiles.gather(outlook.room[seat] <= 0)[lays.deal])
    return np.asarray(worth / tips.POINT)


def tips_with_ties_broken(chance: np.random.Generator) -> Instinct:
    return lambda outlook, lays: by_tips(outlook, lays) + chance.random(len(lays.deal)) / (2 * tips.POINT)
