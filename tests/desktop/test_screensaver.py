import sys
from pathlib import Path


def test_the_screen_stays_lit_while_a_pad_is_in_use_and_no_longer(start, tmp_path):
    game = start(sys.executable, Path(__file__).with_name("couch.py"), "--data-dir", tmp_path)
    assert game.stdout.readline().split() == ["True", "False", "True"]
