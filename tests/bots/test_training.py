import runpy

import numpy as np
import pytest

from dominoes_qt.assets import RESOURCES
from dominoes_qt.bots.search.arrays import habits, net
from dominoes_qt.bots.search.arrays.batch import chosen, points
from dominoes_qt.rules import rules_for

TRAINER = runpy.run_path(str(RESOURCES / "train_expert.py"))


def margin_over_the_tips(policy):
    margins = []
    for seed, side in np.ndindex(8, 2):
        batch = TRAINER["dealt"](rules_for(2), np.random.default_rng(seed))
        while len(batch.laid):
            batch.draw()
            batch.lay(chosen(batch.observation(), policy if batch.turn == side else habits.by_tips))
            over = batch.over()
            margins += list(batch.rules.margin(points(batch.rules, batch.remains()[:, over]), side))
            batch = batch.only(np.flatnonzero(~over))
    return np.mean(margins)


@pytest.mark.thorough
def test_a_few_seconds_of_self_play_beat_the_tips(tmp_path):
    TRAINER["train"](rules_for(2), hands=50_000, seed=1, path=tmp_path / "new.npz")
    assert margin_over_the_tips(net.load(tmp_path / "new.npz")) > 0.5


def test_the_shipped_net_still_fits_its_features():
    assert margin_over_the_tips(net.load(net.weights_file(rules_for(2)))) > 5
