"""The window's own picture of a board, as a page is sent it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from dominoes_qt.layout.shapes import Rect
from dominoes_qt.presentation.board import BoardPicture
from dominoes_qt.presentation.table_rows import Badge, TrainRow
from dominoes_qt.rules import Tile

Json = dict[str, Any]
OF_AN_END = ("area", "number", "lit", "barred", "uncounted")
OF_A_TRAIN = tuple(field for field in TrainRow._fields if field not in ("name", "name_area"))


def board_as_json(board: BoardPicture, badges: Mapping[Tile, Badge]) -> Json:
    layout = board.layout
    tiles: dict[Tile, Json] = {
        tile: {"tile": tile, "spot": rounded(spot)}
        for tile, spot in layout.line.items()
        if tile not in layout.tucked
    }
    marks: list[tuple[Tile, Json]] = [(tile, {"dim": True}) for tile in layout.arrangement.dead]
    marks += ((tile, {"by": seat}) for tile, seat in layout.latest.items())
    marks += ((tile, badge_of(tile, badges)) for tile in badges)
    for tile, mark in marks:
        if tile in tiles:
            tiles[tile] |= mark
    return {
        "size": layout.arrangement.room.table[2:],
        "tiles": list(tiles.values()),
        "ends": [as_json(end, OF_AN_END) for end in board.open_ends()],
        "hubs": list(map(as_json, board.hubs())),
        "trains": [as_json(train, OF_A_TRAIN) for train in board.trains()],
        "captions": list(map(as_json, board.captions())),
        "pegboards": [one._asdict() | {"area": rounded(one.area)} for one in board.pegboards()],
    }


def badge_of(tile: Tile, badges: Mapping[Tile, Badge]) -> Json:
    return {"badge": as_json(badges[tile])} if tile in badges and any(badges[tile]) else {}


@lru_cache(maxsize=512, typed=True)
def as_json(row: NamedTuple, fields: tuple[str, ...] = ()) -> Json:
    """Kept, since most of a board is as it was before the move."""
    values = {field: getattr(row, field) for field in fields or row._fields}
    return {field: rounded(value) if isinstance(value, Rect) else value for field, value in values.items()}


@lru_cache(maxsize=2048)
def rounded(lengths: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(round(length, 1) for length in lengths)
