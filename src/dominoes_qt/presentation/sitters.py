"""Who sits round the table and how they stand, as the plain values that QML draws."""

from PySide6.QtCore import QObject

from dominoes_qt.layout.table import Layout
from dominoes_qt.rules import Stuck, View
from dominoes_qt.session.characters import cast_of, mood
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.text.moves import Moves, Style
from dominoes_qt.text.names import Names

from .table_rows import MarkRow, SeatRow, SheetRow


class Sitters(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._names, self._moves = Names(), Moves(Style.WRITTEN)

    def seats(self, moment: Moment, layout: Layout) -> list[SeatRow]:
        view, names, characters = moment.view, self._names, cast_of(moment.view)
        outcome, rules = view.outcome, view.rules
        dealing = moment.phase in (Phase.SHUFFLE, Phase.DEAL)
        active = view.history[-1].seat if moment.phase is Phase.MOVING else view.turn
        return [
            SeatRow(
                *chair[:-1],
                name=names.of(view, seat),
                tag=self.tr("partner")
                if moment.is_partner(seat)
                else names.level(view.seats[seat].machine or ""),
                side=rules.side(seat),
                character=characters[seat],
                initial=names.initial(view, seat),
                mood=mood(moment, seat).value,
                deed=self._moves.deed(view, seat),
                passed=not outcome and view.last_turn(seat)[-1:] == [Stuck.PASS],
                tiles=view.counts[seat],
                pips=outcome.pips[seat] if outcome else -1,
                pays=outcome is not None and seat in rules.payers(outcome),
                won=rules.side(seat) == view.winner,
                on_turn=seat == active and not dealing,
            )
            for seat, chair in sorted(layout.chairs.items())
        ]

    def marks(self, moment: Moment, layout: Layout) -> list[MarkRow]:
        """On each tile laid since the near seat's turn, or else on the last."""
        view, characters = moment.view, cast_of(moment.view)
        laid = {} if moment.phase is Phase.REVIEW else view.laid_since(moment.near)
        last = next((one for one in reversed(view.history) if not isinstance(one.move, Stuck)), None)
        if not laid and last and view.last_laid:
            laid = {view.last_laid: last.seat}
        return [
            MarkRow(
                layout.line[tile].rect,
                str(tile),
                view.rules.side(seat),
                characters[seat],
                self._names.initial(view, seat),
            )
            for tile, seat in reversed(laid.items())
        ]

    def sheet(self, moment: Moment) -> list[SheetRow]:
        view, rules = moment.view, moment.view.rules
        rows = []
        for side in range(rules.sides):
            name = self._names.side(view, side)
            ours = self.tr("Us") if side == rules.side(moment.near) else self.tr("Them")
            short, hands = ours if rules.teams else name, _hands(view, side)
            rows.append(SheetRow(name, short, hands, view.scores[side], side == view.winner))
        return rows


def _hands(view: View, side: int) -> list[int]:
    """With the one in play."""
    over = [one.points[side] or -(one.winner not in view.rules.seats_of(side)) for one in view.outcomes]
    return over if view.outcome else [*over, view.counted[side] or -1]
