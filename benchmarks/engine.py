"""Random hands a second through the rules, beside the PyPI package `dominoes` in the same run."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from statistics import median
from time import process_time

from dominoes_qt.rules import Hand, Rules, rules_for

ROUNDS, HANDS = 9, 1500


def ours(rules: Rules) -> Callable[[Random], None]:
    def play(rng: Random) -> None:
        hand = Hand.dealt(rules, rules.shuffled(rng))
        while hand.legal:
            hand = hand.after(rng.choice(hand.legal))

    return play


def theirs() -> Callable[[Random], None]:
    try:
        dominoes = import_module("dominoes")
    except ImportError:
        raise SystemExit("This needs the package to compare with: pip install dominoes") from None

    def play(rng: Random) -> None:
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*rng.choice(game.valid_moves))

    return play


def hands_a_second(play: Callable[[Random], None]) -> float:
    rng, start = Random(1), process_time()
    for _ in range(HANDS):
        play(rng)
    return HANDS / (process_time() - start)


def main() -> None:
    engines = {
        "PyPI dominoes": theirs(),
        "ours, partners, which is the same game": ours(rules_for(4, "partners")),
        "ours, two-seat draw": ours(rules_for(2)),
    }
    # They take turns, so that a change in the machine's load falls on all alike.
    rounds = [[hands_a_second(play) for play in engines.values()] for _ in range(ROUNDS)]
    speeds = [median(column) for column in zip(*rounds, strict=True)]
    for name, speed in zip(engines, speeds, strict=True):
        print(f"{name}: {speed:,.0f} hands a second, {speed / speeds[0]:.2f}x")


if __name__ == "__main__":
    main()
