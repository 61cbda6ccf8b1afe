"""The levels, and the yardsticks that the arena measures them by."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from dominoes_qt.rules import Lay, Move, View

from . import simple, tips

Player = Callable[[View, Sequence[Lay], Random], Move]
"""It is asked only when it has a real choice, and is given the moves that differ."""


def _sampler(view: View, moves: Sequence[Lay], chance: Random, *, deals: int, mind_the_lead: bool) -> Move:
    # Imported here, so that NumPy is loaded only by a process that needs it.
    from .search import sampler

    return sampler.choose(view, moves, chance.getrandbits(64), deals=deals, mind_the_lead=mind_the_lead)


def _expert(view: View, moves: Sequence[Lay], chance: Random) -> Move:
    from .search import expert

    return expert.choose(view, moves, chance.getrandbits(64))


def prepare() -> None:
    """Load what the slower levels need, ahead of their first move."""
    from .search import expert, sampler  # noqa: F401


DEFAULT_LEVEL = "normal"
QUICK = ("easy", "normal")
"""The levels that answer in microseconds."""

PLAYERS: Mapping[str, Player] = {
    "easy": simple.beginner,
    "normal": lambda view, moves, chance: tips.choose(view, chance),
    "hard": partial(_sampler, deals=500, mind_the_lead=True),
    "expert": _expert,
    "random": simple.at_random,
    "heaviest": simple.heaviest,
    # The fixed measure of the expert. Neither it nor the code under it may be made weaker.
    "sampler": partial(_sampler, deals=300, mind_the_lead=False),
}


def choices(view: View) -> list[Lay]:
    """The lays that differ: two ends that show the same number are one choice."""
    ends = view.line.ends if view.line else {}
    lays = sorted((move for move in view.legal if isinstance(move, Lay)), key=str)
    return list({(lay.tile, ends[lay.end]): lay for lay in lays}.values())


def choose(view: View, player: str, seed: int | None) -> Move:
    # Chance starts afresh for each move, so that a seeded answer owes nothing to earlier ones.
    chance = Random() if seed is None else Random(f"{seed}/{len(view.outcomes)}/{len(view.history)}")
    moves = choices(view)
    # `normal` picks between equal ends by its seed too, which scripts may rely on.
    if len(moves) > 1 or player == "normal":
        return PLAYERS[player](view, moves, chance)
    return chance.choice(sorted(view.legal, key=str))
