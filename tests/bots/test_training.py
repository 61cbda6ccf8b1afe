import subprocess
import sys

import numpy as np

from dominoes_qt import bots
from dominoes_qt.assets import RESOURCES
from dominoes_qt.bots.search import expert, net
from dominoes_qt.bots.search.trials import as_lays
from matches import choices_in, on_turn


def test_a_few_seconds_of_training_learn_much_of_what_the_shipped_net_knows(tmp_path):
    script = RESOURCES / "train_expert.py"
    subprocess.run([sys.executable, script, "--hands=10000", "--out", tmp_path / "new.npz"], check=True)
    opinions = []
    for match in choices_in(2, [0]):
        view, shipped = on_turn(match), expert.instinct_for(match.rules)
        moves = bots.choices(view)
        table = expert.likely_tables(view, shipped, len(moves), np.random.default_rng(0))
        nets = (shipped, net.load(tmp_path / "new.npz"))
        worths = np.array([one(table.outlook(), as_lays(view, moves, 1)) for one in nets])
        opinions.append(worths - worths.mean(axis=1, keepdims=True))
    assert np.corrcoef(np.hstack(opinions))[0, 1] > 0.5
