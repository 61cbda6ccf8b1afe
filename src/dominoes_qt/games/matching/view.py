"""What follows from a view of open ends."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from dominoes_qt.rules import Move, Stuck, Tile, View
from dominoes_qt.rules.game import History

from .line import Line
from .moves import End, Lay, Lead

if TYPE_CHECKING:
    from .rules import MatchingRules


class MatchingView(View):
    __slots__ = ()
    rules: "MatchingRules"
    board: Line | None

    @property
    def lays(self) -> list[Lay]:
        return [move for move in self.legal if isinstance(move, Lay)]

    def line_after(self, move: Move) -> Line:
        line: Line = self.rules.board_after(self.board, move)
        return line

    def fits(self, tile: Tile) -> tuple[Lay, ...]:
        return self.rules.lays(self.board, self.history, self.seat or 0, (tile,)) if self.board else ()

    def open_to(self, seat: int) -> list[End]:
        """The ends that the table shows as that seat's to lay on."""
        return list(self.board.ends) if self.board and self.rules.shares_ends else self.places(seat)

    def places(self, seat: int) -> list[End]:
        """Where that seat could lay now, if it held any tile that is not on the table."""
        if (line := self.board) is None:
            return []
        return list(_places(self.rules, line, self.history, seat))

    def passed_on(self, seat: int) -> list[int]:
        """The numbers that were open, if its latest turn ended in a pass."""
        if self.last_turn(seat)[-1:] != [Stuck.PASS]:
            return []
        made = max(n for n, played in enumerate(self.history) if played.seat == seat)
        line = self.boards()[made]
        then = replace(self, board=line, history=self.history[:made])
        return sorted({line.ends[end] for end in then.open_to(seat)})

    def lacked(self, made: int, line: Line | None) -> Iterable[Tile]:
        rules, history, (seat, move) = self.rules, self.history, self.history[made]
        if line is None or move is Stuck.STOP:
            return ()
        if not isinstance(move, Lay):
            return {lay.tile for lay in rules.lays(line, history[:made], seat, rules.tiles)}
        # An opening chain that ends with no stop has nothing more that fits.
        following = history[made + 1].seat if made + 1 < len(history) else self.turn
        if following in (seat, None) or not rules.is_opening(history[:made], seat):
            return ()
        return [tile for tile in rules.tiles if move.tile.other(line.ends[move.end]) in tile]

    def dealt_to_nobody(self) -> Iterable[Tile]:
        return self.rules.outranking(self.board.lead.tile) if self.board and not self.free_lead else ()

    def keeps_the_rules(self) -> bool:
        for made, (seat, move, line) in enumerate(self.replayed()):
            if (line is None) != isinstance(move, Lead):
                return False
            if isinstance(move, Lay) and move not in self.rules.lays(
                line, self.history[:made], seat, move[:1]
            ):
                return False
        leads = (Lead(*tile) for tile in self.own)
        possible = [*chain(*map(self.fits, self.own)), *Stuck] if self.board else list(leads)
        return all(move in possible for move in self.legal)


@lru_cache(maxsize=16)
def _places(rules: "MatchingRules", line: Line, history: History, seat: int) -> tuple[End, ...]:
    """The picture and the sentences of one position each ask."""
    lays = rules.lays(line, history, seat, tuple(set(rules.tiles) - set(line.tiles)))
    open_ends = {lay.end for lay in lays}
    return tuple(end for end in line.ends if end in open_ends)
