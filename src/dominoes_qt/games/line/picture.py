"""The count, in a game that adds up the ends."""

from dominoes_qt.games.matching.line import Line
from dominoes_qt.games.matching.moves import End, Lay, Lead
from dominoes_qt.games.matching.picture import MatchingPicture
from dominoes_qt.layout.shapes import Spot
from dominoes_qt.presentation.table_rows import GhostRow, TallyRow
from dominoes_qt.text.results import added_up, worked


class LinePicture(MatchingPicture):
    def tally(self) -> list[TallyRow]:
        line, rules = self.view.board, self.view.rules
        if not rules.counts_ends:
            return []
        title, terms = self.tr("Count"), self.terms(line) if line else []
        if not terms:
            return [TallyRow(title, "–", "", False, self.tr("No count yet"))]
        working, total = added_up(terms), sum(terms)
        said = self.tr("Count: {sum}").format(sum=worked(terms))
        return [TallyRow(title, str(total), working, rules.for_count(total) > 0, said)]

    def terms(self, line: Line) -> list[int]:
        return list(line.terms)

    def is_uncounted(self, line: Line, end: End) -> bool:
        return self.view.rules.counts_ends and end not in line.counted

    def ghost(self, way: Lead | Lay, spot: Spot, previewed: bool) -> GhostRow:
        ghost = super().ghost(way, spot, previewed)
        if not (previewed and self.view.rules.counts_ends):
            return ghost
        # Among many places, only those that score have a word.
        if self.arrangement.crowded:
            return ghost
        count = self.tr("count {count}").format(count=self.view.line_after(way).total)
        return ghost._replace(caption=" · ".join(filter(None, [ghost.caption, count])))


PICTURE = LinePicture
