"""The open ends, and what a ghost says of its own."""

from dominoes_qt.layout.labels import round_in
from dominoes_qt.layout.shapes import Spot
from dominoes_qt.presentation.board import BoardPicture
from dominoes_qt.presentation.table_rows import GhostRow, OpenEndRow
from dominoes_qt.rules import Ending, Move
from dominoes_qt.session.moment import Flourish, Phase
from dominoes_qt.text.sentences import sentences_of

from .layout import MatchingArrangement
from .line import Line
from .moves import End, Lay, Lead
from .view import MatchingView


class MatchingPicture(BoardPicture):
    view: MatchingView
    arrangement: MatchingArrangement

    def has_many_ends(self) -> bool:
        return self.view.board is not None and (len(self.view.board.ends) != 2 or bool(self.view.rules.wild))

    def open_ends(self) -> list[OpenEndRow]:
        view, flourish = self.view, self.moment.flourish
        blocked = flourish is Flourish.BLOCK or bool(view.outcome and view.outcome.ending is Ending.BLOCKED)
        if (line := view.board) is None or (view.turn is None and not blocked and not view.just_scored):
            return []
        lit = [
            *(line.counted if view.just_scored and self.moment.phase is Phase.MOVING else ()),
            view.rules.owed(line),
        ]
        allowed = view.open_to(self.moment.near)
        lit += (end for end, number in line.ends.items() if number in self.lit)
        if self.arrangement.crowded:
            # Among so many, those that the chosen tile cannot go on must fall back.
            allowed = [way.place for way in self.ways] if self.choosing else allowed
            lit = [end for end in lit if end in allowed or view.turn != self.moment.near]
        return [
            OpenEndRow(
                area,
                self._needs(line, end),
                blocked,
                end in lit,
                end not in allowed,
                bool(self.ways) and self.is_under_a_ghost(round_in(area)),
                self.is_uncounted(line, end),
            )
            for end, area in self.arrangement.numbers
        ]

    def is_uncounted(self, line: Line, end: End) -> bool:
        return False

    def ghost(self, way: Lead | Lay, spot: Spot, previewed: bool) -> GhostRow:
        ghost, line = super().ghost(way, spot, previewed), self.view.board
        if line is None or isinstance(way, Lead):
            return ghost
        # Among many places, or two on one end, captions would be a thicket.
        if self.arrangement.crowded or way.tile in self.view.rules.wild:
            return ghost
        caption = sentences_of(self.moment).way(way) if self.cursor.end else ""
        return ghost._replace(needs=self._needs(line, way.end), caption=caption)

    def prefers_below(self, way: Move) -> bool:
        return not isinstance(way, Lay) or self.arrangement.winds_down(way.end)

    def _needs(self, line: Line, end: str) -> int:
        needs = line.ends.needed(line.ends[end])
        return needs if needs <= self.view.rules.set else -1
