"""The player who follows the four tips in Help."""

from random import Random

from dominoes_qt.rules import Lay, Line, Move, Tile, View

# Weights in twentieths of a point: whole numbers, so that equal lays tie exactly.
POINT = 20
PIP_SHED = 5
DOUBLE_SHED = 60
NUMBER_KEPT = 20
CAN_FOLLOW = 40
OWN_TILE_FITS = 10
UNSEEN_TILE_FITS = -12


def choose(view: View, chance: Random) -> Move:
    lays = [move for move in view.legal if isinstance(move, Lay)]
    if view.line is None or not lays:
        return view.legal[0]
    unseen = view.unseen
    worths = {lay: worth(lay, view.line, view.own, unseen) for lay in lays}
    best = max(worths.values())
    return chance.choice(sorted((lay for lay in lays if worths[lay] == best), key=str))


def worth(lay: Lay, line: Line, own: tuple[Tile, ...], unseen: tuple[Tile, ...]) -> int:
    after = line.after(lay)
    kept = [tile for tile in own if tile != lay.tile]
    followers = sum(map(after.fits, kept))
    return (
        PIP_SHED * lay.tile.pips
        + DOUBLE_SHED * lay.tile.is_double
        + NUMBER_KEPT * len({number for tile in kept for number in tile})
        + CAN_FOLLOW * (followers > 0)
        + OWN_TILE_FITS * followers
        + UNSEEN_TILE_FITS * sum(map(after.fits, unseen))
    )
