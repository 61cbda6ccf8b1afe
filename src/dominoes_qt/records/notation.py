"""Tiles and moves, as people type them."""

import re

from dominoes_qt.rules import Lay, Lead, Move, Rules, Stuck, Tile, Turned

from .errors import NewerRecordError, RecordError, quoted

_TILE = r"([0-9]{1,2})\s*[-|:/–]\s*([0-9]{1,2})"
TILE = re.compile(_TILE)
LAY = re.compile(_TILE + rf"\s*(?:ON\s*{_TILE}|([A-Z][0-9]?))?")
LATER_MOVE = re.compile(r"(\d+-\d+ )?[A-Z][A-Z0-9 -]*")
"""The shape of a move that is not known here, such as "knock" or "6-2 under 6-6"."""


def parse_tile(value: object) -> Tile:
    if isinstance(value, str) and (found := TILE.fullmatch(value.strip())):
        return Tile.of(int(found[1]), int(found[2]))
    raise RecordError(f'{quoted(value)} is not a tile, such as "6-2"')


def parse_move(value: object, rules: Rules | None = None) -> Move:
    text = value.strip().upper() if isinstance(value, str) else ""
    if text in Stuck.__members__:
        return Stuck[text]
    found = LAY.fullmatch(text)
    if not found:
        kind = NewerRecordError if LATER_MOVE.fullmatch(text) else RecordError
        raise kind(f'{quoted(value)} is not a move, such as "6-2 L", "draw" or "pass"')
    one, other = int(found[1]), int(found[2])
    tile, end = Tile.of(one, other), str(Tile.of(int(found[3]), int(found[4]))) if found[3] else found[5]
    if end is None:
        return Lead(one, other)
    return (Turned if one < other and rules and tile in rules.wild else Lay)(tile, end)
