"""The felt as a screen reader explores it.

A hidden QML item stays readable, so the tile items say nothing. These rows stand in for them, and exist only
for what the seat can see.
"""

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtGui import QAccessible

from dominoes_qt.layout.shapes import Rect
from dominoes_qt.session.cursor import Cursor
from dominoes_qt.text.descriptions import Descriptions
from dominoes_qt.text.status import StatusLine
from dominoes_qt.text.words import Words

from .picture import Picture
from .rows import Row, RowsModel

UNHEARD_MS = 100


class Outline(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.facts, self.hand = RowsModel(), RowsModel()
        self._words, self._descriptions = Words(), Descriptions()
        self._status = StatusLine(self._words.tile)
        self._showing: tuple[Picture, Cursor] | None = None
        self._timer = QTimer(self, singleShot=True, interval=UNHEARD_MS)
        self._timer.timeout.connect(self._catch_up)

    def follow(self, picture: Picture, cursor: Cursor) -> None:
        self._showing = picture, cursor
        # With no reader at work the frame goes first, but one that starts later must still find the table.
        if QAccessible.isActive():
            self._catch_up()
        else:
            self._timer.start()

    @Slot()
    def _catch_up(self) -> None:
        if self._showing:
            self.facts.replace(self._facts(*self._showing))
            self.hand.replace(self._hand(*self._showing))

    def _facts(self, picture: Picture, cursor: Cursor) -> list[Row]:
        said, moment, room, racks = self._descriptions, picture.moment, picture.room, picture.layout.racks
        seats = range(moment.view.rules.seats)
        sentences = said.result(moment) or [self._status.sentence(moment, cursor), *said.face_up(moment)]
        return [
            *(_row(sentence, room.message) for sentence in sentences),
            *(_row(said.seat(moment, seat), racks.get(seat, room.plate)) for seat in seats),
            _row(said.line(moment), room.line),
        ]

    def _hand(self, picture: Picture, cursor: Cursor) -> list[Row]:
        view = picture.moment.view
        return [
            {
                **_row(self._words.held(view, tile), spot.rect),
                "tile": str(tile),
                "selected": tile == cursor.tile,
            }
            for tile, spot in ({} if view.outcome else picture.layout.own_tiles()).items()
        ]


def _row(name: str, rect: Rect) -> Row:
    return {"name": name, **rect._asdict()}
