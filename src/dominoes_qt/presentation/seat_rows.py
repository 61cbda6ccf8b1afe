"""Who sits round the table and how they stand, as the plain values that QML draws."""

from PySide6.QtCore import QObject

from dominoes_qt import coach
from dominoes_qt.layout.shapes import NOWHERE
from dominoes_qt.layout.table import Layout
from dominoes_qt.rules import Stuck, View
from dominoes_qt.session.characters import mood
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.text.names import Names
from dominoes_qt.text.notes import NoteTexts
from dominoes_qt.text.sentences import sentences_of

from .faces import faces
from .table_rows import MarkRow, NotesRow, SeatRow, SheetRow


class SeatRows(QObject):
    _names = Names()

    def seats(self, moment: Moment, layout: Layout) -> list[SeatRow]:
        view, names, portraits = moment.view, self._names, faces(moment.view.seats)
        outcome, rules, called = view.outcome, view.rules, names.seated(view.seats)
        dealing, said = moment.phase in (Phase.SHUFFLE, Phase.DEAL), sentences_of(moment)
        active = view.history[-1].seat if moment.phase is Phase.MOVING else view.turn
        noted_over = [
            seat
            for seat, chair in layout.chairs.items()
            if layout.noted and seat != moment.near and layout.notes_of(seat) is chair.deed
        ]
        return [
            SeatRow(
                *chair[:-1],
                name=called[seat],
                tag=""
                if chair.edge == "listed"
                else self.tr("partner")
                if moment.is_partner(seat)
                else names.level(view.seats[seat].machine or ""),
                side=rules.side(seat),
                who=portraits[seat].who,
                initial=portraits[seat].initial,
                mood=mood(moment, seat).value,
                deed="" if seat in noted_over else said.deed(seat),
                passed=not outcome and view.last_turn(seat)[-1:] == [Stuck.PASS],
                tiles=view.counts[seat],
                pips=outcome.pips[seat] if outcome and rules.counts_pips else -1,
                pays=outcome is not None and seat in rules.payers(outcome),
                won=rules.side(seat) == view.winner,
                on_turn=seat == active and not dealing,
            )
            for seat, chair in sorted(layout.chairs.items())
        ]

    def notes(self, moment: Moment, layout: Layout, least_text: float) -> list[NotesRow]:
        rows, dealing = [], moment.phase in (Phase.SHUFFLE, Phase.DEAL)
        for seat, found in coach.notes(moment.view).items() if layout.noted and not dealing else ():
            if seat != moment.near and any(found):
                area = layout.notes_of(seat)
                lines, letters = area.height / least_text / 1.3, area.width / least_text / 0.53
                text = NoteTexts().written(found, int(lines), int(letters))
                rows.append(NotesRow(area, text, area.height > area.width))
        return rows

    def marks(self, moment: Moment, layout: Layout) -> list[MarkRow]:
        view, portraits, faced = moment.view, faces(moment.view.seats), layout.faces
        return [
            MarkRow(
                layout.line[tile].rect,
                layout.line[tile].tilt,
                str(tile),
                view.rules.side(seat),
                *portraits[seat],
                faced.get(tile, NOWHERE),
            )
            for tile, seat in reversed(layout.latest.items())
            if tile not in layout.tucked
        ]

    def sheet(self, moment: Moment) -> list[SheetRow]:
        view, rules, portraits = moment.view, moment.view.rules, faces(moment.view.seats)
        points = [*(one.points for one in view.outcomes), *([] if view.outcome else [view.counted])]
        latest, rows = next(filter(any, reversed(points)), view.counted), []
        for side, total in enumerate(view.scores):
            name = self._names.side(view, side)
            ours = self.tr("Us") if side == rules.side(moment.near) else self.tr("Them")
            short = ours if rules.teams and not moment.watched else name
            face, won = portraits[rules.seats_of(side)[0]], side == view.winner
            rows.append(SheetRow(name, short, _hands(view, side), latest[side], total, won, *face))
        return rows


def _hands(view: View, side: int) -> list[str]:
    """With the one in play."""
    hands = [(one.points[side], one.winner in view.rules.seats_of(side)) for one in view.outcomes]
    hands += [] if view.outcome else [(view.counted[side], False)]
    return [str(points).replace("-", "−") if points or won else "" for points, won in hands]
