"""Lays that win the match at once, wherever the hidden tiles lie."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from dominoes_qt.rules import Lay, Lead, Tile, View, pips
from dominoes_qt.rules.outcome import settle


def sure_wins(view: View, moves: Sequence[Lead | Lay]) -> list[Lead | Lay]:
    return [move for move in moves if _wins(view, move)]


def finishing(view: View, moves: Sequence[Lead | Lay]) -> list[Lead | Lay]:
    """The moves that need no weighing: sure wins, or else the ways of going out that score most."""
    best = sure_wins(view, moves) or (moves if len(view.own) == 1 else ())
    takings = {move: view.points_for(move) + view.rules.capicua * _is_capicua(view, move) for move in best}
    return [move for move in best if takings[move] == max(takings.values())]


def _wins(view: View, move: Lead | Lay) -> bool:
    rules, seat = view.rules, view.turn or 0
    side, kept = rules.side(seat), [tile for tile in view.own if tile != move.tile]
    needed = view.needed[side] - view.points_for(move)
    if needed <= 0:
        return True
    line = view.line_after(move)
    if kept and (view.stock or any(map(line.fits, kept))):
        return False
    hidden = _in_other_hands(view)
    if kept and any(map(line.fits, hidden)):
        return False
    nothing, capicua = (0,) * rules.sides, _is_capicua(view, move)
    return all(
        settle(rules, held, nothing, None if kept else seat, capicua).points[side] >= needed
        for held in _extremes(view, hidden, pips(kept))
    )


def _is_capicua(view: View, move: Lead | Lay) -> bool:
    return (
        len(view.own) == 1 and isinstance(move, Lay) and view.line is not None and view.line.is_capicua(move)
    )


def _in_other_hands(view: View) -> list[Tile]:
    """The unseen tiles, less those on which every other seat has passed."""
    lacks = [numbers for seat, numbers in enumerate(view.lacking()) if seat != view.turn]
    return [tile for tile in view.unseen if any(numbers.isdisjoint(tile) for numbers in lacks)]


def _extremes(view: View, hidden: list[Tile], own: int) -> Iterator[tuple[int, ...]]:
    """Each seat's pips, for every order in which the others and the boneyard could take the lightest tiles.

    What wins in all of these wins in any deal between them.
    """
    counts: dict[int | None, int] = {seat: n for seat, n in enumerate(view.counts) if seat != view.turn}
    counts[None] = len(hidden) - sum(counts.values())
    weights = sorted(tile.pips for tile in hidden)
    for order in permutations(counts):
        lightest = iter(weights)
        held = {seat: sum(islice(lightest, counts[seat])) for seat in order}
        yield tuple(held.get(seat, own) for seat in range(view.rules.seats))
