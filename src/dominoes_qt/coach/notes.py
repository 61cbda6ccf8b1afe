"""What can be known of the other hands: the numbers that each cannot hold, and the likely ones."""

from collections import Counter
from math import prod
from typing import NamedTuple

from dominoes_qt.bots.clues import Clues
from dominoes_qt.bots.masks import mask
from dominoes_qt.rules import Tile, View

LIKELY, MOST_LIKELY = 0.75, 3
BALANCINGS = 6


class Notes(NamedTuple):
    lacks: list[int]
    """Of the numbers that are still to be had."""
    likely: list[int]
    """The likeliest first."""


def notes(view: View) -> dict[int, Notes]:
    """For each other seat that has tiles."""
    unseen, held_by = view.unseen, Clues(view).held_by
    backs = Counter(
        (seat, barred) for seat, held in enumerate(held_by) if seat != view.seat for barred in held
    )
    shares, found = _shares(backs + Counter({(-1, 0): view.boneyard}), unseen), {}
    for seat in dict.fromkeys(seat for seat, _ in backs):
        rows = [row for (owner, _), row in shares.items() if owner == seat]
        holds = dict(zip(unseen, map(sum, zip(*rows, strict=True)), strict=True))
        chances = {
            number: 1 - prod(max(0, 1 - holds[tile]) for tile in unseen if number in tile)
            for number in sorted({number for tile in unseen for number in tile})
        }
        likely = sorted((n for n in chances if chances[n] >= LIKELY), key=lambda n: -round(chances[n], 6))
        found[seat] = Notes(
            [number for number, chance in chances.items() if not chance], likely[:MOST_LIKELY]
        )
    return found


def _shares(backs: Counter[tuple[int, int]], unseen: tuple[Tile, ...]) -> dict[tuple[int, int], list[float]]:
    """The chance that each tile is among each kind of back: scaled by turns to fit backs and tiles."""
    bits = [mask([tile]) for tile in unseen]
    rows = {kind: [float(not kind[1] & bit) for bit in bits] for kind in backs}
    for _ in range(BALANCINGS):
        for kind, row in rows.items():
            scale = backs[kind] / (sum(row) or 1)
            row[:] = (share * scale for share in row)
        totals = [sum(column) or 1 for column in zip(*rows.values(), strict=True)]
        for row in rows.values():
            row[:] = (share / total for share, total in zip(row, totals, strict=True))
    return rows
