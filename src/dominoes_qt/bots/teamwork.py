"""What a good partner remembers of a hand. Each part is a mask, or an array of them."""

from typing import Any, NamedTuple

from dominoes_qt.rules import Lead, Line, Move, Rules, Stuck, View

from .masks import doubles, fitting


class Teamwork(NamedTuple):
    rival_lacks: Any = 0
    partner_lacks: Any = 0
    partners_numbers: Any = 0
    """Those that the partner has put out, and so probably holds more of."""


class Memory(NamedTuple):
    """By seat. Without partners there is nothing to remember, and it is empty."""

    lacks: Any
    """The tiles on which the seat has passed, since it last drew."""
    put_out: Any

    @staticmethod
    def blank(rules: Rules) -> "Memory":
        nothing = (0,) * rules.seats * rules.teams
        return Memory(nothing, nothing)

    @staticmethod
    def of(view: View) -> "Memory":
        memory = Memory.blank(view.rules)
        for seat, move, line in view.replayed() if view.rules.teams else ():
            memory = memory.after(view.rules, seat, move, line)
        return memory

    def after(self, rules: Rules, seat: int, move: Move, line: Line | None) -> "Memory":
        if not rules.teams:
            return self
        lacks, put_out = list(self.lacks), list(self.put_out)
        if not isinstance(move, Stuck):
            opened = move.tile if isinstance(move, Lead) else [rules.line_after(line, move).ends[move.end]]
            put_out[seat] |= doubles(opened)
        else:
            lacks[seat] = lacks[seat] | fitting(line, rules.set) if line and move is Stuck.PASS else 0
        return Memory(tuple(lacks), tuple(put_out))

    def teamwork(self, seat: int) -> Teamwork:
        if not (seats := len(self.lacks)):
            return Teamwork()
        rival, partner = (seat + 1) % seats, (seat + 2) % seats
        return Teamwork(self.lacks[rival], self.lacks[partner], self.put_out[partner] & ~self.lacks[partner])
