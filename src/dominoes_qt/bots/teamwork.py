"""What a good partner remembers of a hand."""

from typing import NamedTuple

from dominoes_qt.rules import Lay, Lead, View


class Teamwork(NamedTuple):
    rival_lacks: set[int]
    """The numbers on which the next seat has passed, since it last drew."""
    partner_lacks: set[int]
    partners_numbers: set[int]
    """Those that the partner has put out, and so probably holds more of."""

    @staticmethod
    def of(view: View) -> "Teamwork":
        """For the seat on turn. Without a partner there is nothing to remember."""
        if not view.rules.teams:
            return Teamwork(set(), set(), set())
        rival, partner = (((view.turn or 0) + step) % view.rules.seats for step in (1, 2))
        lacks = view.lacking()
        put_out: set[int] = set()
        for seat, move, line in view.replayed():
            if isinstance(move, Lead):
                put_out.update(move.tile if seat == partner else ())
            elif line and isinstance(move, Lay):
                put_out.update([move.tile.other(line.ends[move.end])] if seat == partner else ())
        return Teamwork(lacks[rival], lacks[partner], put_out - lacks[partner])
