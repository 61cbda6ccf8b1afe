"""Machine players: one seat's view in, a move out."""

from collections.abc import Callable, Mapping
from random import Random

from dominoes_qt.rules import Move, View

from . import tips

Bot = Callable[[View, Random], Move]

DEFAULT_LEVEL = "normal"
LEVELS: Mapping[str, Bot] = {"normal": tips.choose}


def choose(view: View, level: str, seed: int | None) -> Move:
    """The move of a machine at `level`; a level that only a record names plays as the default."""
    # Chance starts afresh for each move, so that a seeded answer owes nothing to earlier ones.
    chance = Random() if seed is None else Random(f"{seed}/{len(view.outcomes)}/{len(view.history)}")
    return LEVELS.get(level, LEVELS[DEFAULT_LEVEL])(view, chance)
