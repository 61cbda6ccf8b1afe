"""The felt as a screen reader explores it.

A hidden QML item stays readable, so the tile items say nothing. These rows stand in for them, and exist only
for what the seat can see.
"""

from dominoes_qt.table.layout import Layout
from dominoes_qt.table.room import Room
from dominoes_qt.table.shapes import Rect
from dominoes_qt.ui.cursor import Cursor
from dominoes_qt.ui.moment import Moment
from dominoes_qt.ui.narrator import Narrator
from dominoes_qt.ui.rows import Row

from .descriptions import Descriptions
from .words import Words


class Outline:
    def __init__(self) -> None:
        self._words, self._descriptions = Words(), Descriptions()
        self._narrator = Narrator(self._words.tile)

    def facts(self, moment: Moment, cursor: Cursor, layout: Layout, room: Room) -> list[Row]:
        said = self._descriptions
        seats = range(moment.view.rules.seats)
        sentences = said.result(moment) or [self._narrator.sentence(moment, cursor), *said.face_up(moment)]
        return [
            *(_row(sentence, room.message) for sentence in sentences),
            *(_row(said.seat(moment, seat), layout.racks.get(seat, room.plate)) for seat in seats),
            _row(said.line(moment), room.line),
        ]

    def hand(self, moment: Moment, cursor: Cursor, layout: Layout) -> list[Row]:
        view = moment.view
        return [
            {
                **_row(self._words.held(view, tile), spot.rect),
                "tile": str(tile),
                "selected": tile == cursor.tile,
            }
            for tile, spot in ({} if view.outcome else layout.own_tiles()).items()
        ]


def _row(name: str, rect: Rect) -> Row:
    return {"name": name, **rect._asdict()}
