"""Mexican Train's hub and trains, as the plain values that QML draws."""

from cmath import phase
from math import degrees

from dominoes_qt.games.matching.picture import MatchingPicture
from dominoes_qt.layout.shapes import Rect
from dominoes_qt.presentation.faces import Face, faces
from dominoes_qt.presentation.rows import PassageRow
from dominoes_qt.presentation.table_rows import HubRow, TrainRow
from dominoes_qt.text.names import Names
from dominoes_qt.text.sentences import Style

from .layout import Trains
from .rules import MexicanTrain
from .sentences import TrainSentences


class TrainPicture(MatchingPicture):
    arrangement: Trains

    def title(self) -> str:
        return self.tr("The trains")

    def hubs(self) -> list[HubRow]:
        return [HubRow(self.arrangement.hub.area, self.arrangement.hub.text)]

    def trains(self) -> list[TrainRow]:
        moment, view, rules, rows = self.moment, self.view, self.view.rules, []
        assert view.board is not None and isinstance(rules, MexicanTrain)
        live, portraits = view.turn is not None, faces(view.seats)
        places, owed = view.places(moment.near), rules.owed(view.board)
        names = {None: self.tr("Mexican"), moment.near: Names().of(view, moment.near)}
        for end, train in self.arrangement.trains.items():
            seat, head = train.seat, train.head
            rows.append(
                TrainRow(
                    end,
                    train.bed,
                    degrees(phase(train.track.heading)),
                    head.face,
                    Rect.holding(head.name, head.deed)._replace(height=head.name.height)
                    if head.deed.width and head.deed.y == head.name.y
                    else head.name,
                    names.get(seat, ""),
                    *(Face("train", "") if seat is None else portraits[seat]),
                    side=7 if seat is None else seat,
                    tucked=len(train.tucked),
                    count_area=train.count_area,
                    marker_area=train.marker,
                    open=live and end in places,
                    marked=end in self.arrangement.marked,
                    owed=live and end == owed and (end in places or view.turn != moment.near),
                )
            )
        return rows

    def unfolded(self) -> list[PassageRow]:
        return [PassageRow(*train) for train in TrainSentences(self.moment, Style.WRITTEN).trains()]


PICTURE = TrainPicture
