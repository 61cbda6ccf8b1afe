"""Tiles and moves, as people type them."""

import re

from dominoes_qt.rules import Lay, Lead, Move, Stuck, Tile

from .errors import NewerRecordError, RecordError, quoted

_TILE = r"([0-9]{1,2})\s*[-|:/–]\s*([0-9]{1,2})"
TILE = re.compile(_TILE)
LAY = re.compile(_TILE + r"\s*([A-Z][0-9]?)?")
LATER_MOVE = re.compile(r"(\d+-\d+ )?[A-Z][A-Z0-9 -]*")
"""The shape of a move that is not known here, such as "stop" or "6-2 on 6-6"."""


def parse_tile(value: object) -> Tile:
    if isinstance(value, str) and (found := TILE.fullmatch(value.strip())):
        return Tile.of(int(found[1]), int(found[2]))
    raise RecordError(f'{quoted(value)} is not a tile, such as "6-2"')


def parse_move(value: object) -> Move:
    text = value.strip().upper() if isinstance(value, str) else ""
    if text in Stuck.__members__:
        return Stuck[text]
    found = LAY.fullmatch(text)
    if not found:
        kind = NewerRecordError if LATER_MOVE.fullmatch(text) else RecordError
        raise kind(f'{quoted(value)} is not a move, such as "6-2 L", "draw" or "pass"')
    one, other, end = int(found[1]), int(found[2]), found[3]
    return Lead(one, other) if end is None else Lay(Tile.of(one, other), end)
