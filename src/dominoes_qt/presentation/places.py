"""Where a tile can go, as the plain values that QML draws: the open ends, and a ghost of the chosen tile."""

from dominoes_qt.layout.shapes import Spot
from dominoes_qt.layout.table import Layout
from dominoes_qt.rules import End, Ending, Lay, Lead, Tile
from dominoes_qt.session.moment import Flourish, Moment, Phase
from dominoes_qt.text.names import Names
from dominoes_qt.text.words import Words

from .cursor import Cursor
from .table_rows import EndRow, GhostRow, OpenEndRow


class Places:
    def __init__(self, moment: Moment, layout: Layout, cursor: Cursor) -> None:
        self._moment, self._view, self._layout, self._cursor = moment, moment.view, layout, cursor
        ways = moment.view.ways_to_lay(cursor.tile) if cursor.tile and moment.phase is Phase.TURN else ()
        self._ways = {way: layout.landing(way) for way in ways}
        self._choosing = bool(cursor.end or cursor.dragging)

    def open_ends(self) -> list[OpenEndRow]:
        view, flourish = self._view, self._moment.flourish
        blocked = flourish is Flourish.BLOCK or bool(view.outcome and view.outcome.ending is Ending.BLOCKED)
        if view.line is None or (view.turn is None and not blocked and not view.just_scored):
            return []
        covered, rows = [way.end for way in self._ways if isinstance(way, Lay)], []
        scoring = view.line.counted if view.just_scored and self._moment.phase is Phase.MOVING else {}
        for end, number in view.line.ends.items():
            x, y, size, _ = self._layout.next_spot(end).low_half
            rows.append(OpenEndRow(round(x), round(y), size, number, blocked, end in scoring, end in covered))
        return rows

    def ghosts(self, *, previewed: bool) -> list[GhostRow]:
        """With `previewed`, each says what it would make of the count."""
        return [self._ghost(way, spot, previewed) for way, spot in self._ways.items()]

    def ends(self) -> list[EndRow]:
        """To choose among."""
        return [
            EndRow(spot.rect, way.end, Names().end(way.end), Words().end(way.end), self._is_chosen(way))
            for way, spot in self._ways.items()
            if isinstance(way, Lay) and self._choosing
        ]

    def _is_chosen(self, way: Lead | Lay) -> bool:
        return isinstance(way, Lay) and way.end == (self._cursor.end or self._cursor.aim)

    def _ghost(self, way: Lead | Lay, spot: Spot, previewed: bool) -> GhostRow:
        view = self._view
        counts = previewed and view.rules.counts_ends
        words = [Names().end(way.end)] if isinstance(way, Lay) and self._cursor.end else []
        words += [Words().count(view.line_after(way).total)] if counts else []
        return GhostRow(
            spot.rect,
            spot.angle,
            *way.tile,
            needs=view.line.ends[way.end] if view.line and isinstance(way, Lay) else -1,
            caption=" · ".join(words),
            points=view.points_for(way) if counts else 0,
            below=not isinstance(way, Lay) or self._layout.winds_down(way.end),
            chosen=self._is_chosen(way),
        )


def fitting_ends(moment: Moment, tile: Tile) -> list[End]:
    return [move.end for move in moment.view.ways_to_lay(tile) if isinstance(move, Lay)]
