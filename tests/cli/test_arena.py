import re
import subprocess
import sys
from random import Random

import pytest

from dominoes_qt.cli import arena
from dominoes_qt.cli.main import main

MAIN = "import sys; from dominoes_qt.cli.main import main; sys.exit(main())"


def run(*flags):
    return subprocess.run([sys.executable, "-c", MAIN, "arena", *flags], capture_output=True, text=True)


def test_it_prints_each_rivals_result_and_shows_progress():
    done = run("normal", "random", "heaviest", "--matches", "40")
    results = re.findall(r"won (\d+) of 40 matches: (\S+)% \(95% interval (\S+)% to (\S+)%", done.stdout)
    assert len(results) == 2
    for wins, share, low, high in results:
        assert 50 < float(low) < float(share) == int(wins) * 2.5 <= float(high)
    assert "20 of 40 matches" in done.stderr


def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    def result(*flags):
        return run("easy", "random", "--seats=3", "--matches=90", *flags).stdout.splitlines()[1]

    assert result("--jobs=1") == result("--jobs=2") != result("--seed=2")


@pytest.mark.parametrize("flag", ["--seats=5", "--matches=0", "--jobs=x"])
def test_a_bad_flag_is_explained(flag, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "easy", "easy", flag])
    assert flag[-1] in capsys.readouterr().err.splitlines()[-1]


def test_a_match_round_an_engine_can_be_shortened_and_no_other():
    assert "of 4 matches" in run("normal", "easy", "--game=chicken-foot", "--hands=1", "--matches=4").stdout
    assert "there is no option 'hands'" in run("normal", "easy", "--hands=1").stderr


@pytest.mark.parametrize("linked", [False, True])
def test_the_interval_holds_the_true_rate_19_times_in_20(linked):
    rng, held = Random(0), 0
    for _ in range(1000):
        first = [rng.random() < 0.7 for _ in range(100)]
        low, high = arena.interval([(won + (won if linked else rng.random() < 0.7)) / 2 for won in first])
        held += low < 0.7 < high
    assert 925 < held < 975
