"""The four tips as an instinct, for play-outs where there is no net."""

import numpy as np

from .. import tips
from .masks import Array, count
from .outlook import Instinct, Lays, Outlook


def by_tips(outlook: Outlook, lays: Lays) -> Array:
    kept, ends = outlook.after(lays)
    fitting, covers = outlook.tiles.fitting(ends), outlook.ends[lays.end, lays.deal]
    followers = count(kept & fitting)
    worth = (
        tips.PIP_SHED * (covers + lays.opens)
        + tips.DOUBLE_SHED * (covers == lays.opens)
        + tips.NUMBER_KEPT * (kept & outlook.tiles.carrying[:, None] != 0).sum(axis=0)
        + tips.CAN_FOLLOW * (followers > 0)
        + tips.OWN_TILE_FITS * followers
        + tips.UNSEEN_TILE_FITS * count(outlook.unseen[lays.deal] & fitting)
    )
    return np.asarray(worth / tips.POINT)


def tips_with_ties_broken(chance: np.random.Generator) -> Instinct:
    return lambda outlook, lays: by_tips(outlook, lays) + chance.random(len(lays.deal)) / (2 * tips.POINT)
