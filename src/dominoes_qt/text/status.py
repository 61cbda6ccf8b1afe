"""The sentence on the table: what just happened, and what to do."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QObject

from dominoes_qt.rules import Lay, Lead, Stuck, Tile, U, View
from dominoes_qt.session.cursor import Cursor
from dominoes_qt.session.moment import Moment, Phase, Refusal

from .names import Names
from .results import Results


def written(tile: Tile) -> str:
    # Word joiners keep the halves on one line.
    return f"{tile.high}\u2060–\u2060{tile.low}"


class StatusLine(QObject):
    def __init__(self, write: Callable[[Tile], str] = written) -> None:
        super().__init__()
        self._write = write
        self._names, self._results = Names(), Results()

    def sentence(self, moment: Moment, cursor: Cursor) -> str:
        view = moment.view
        if moment.phase in (Phase.SHUFFLE, Phase.DEAL):
            return self.tr("Dealing hand {number}…").format(number=len(view.outcomes) + 1)
        if view.outcome:
            return self._results.headline(moment)
        if moment.phase is Phase.REVIEW:
            return self.happened(moment) or self.tr("The tiles are dealt.")
        if cursor.tile and cursor.end:
            return self._which_end(view, cursor.tile)
        return f"{self.happened(moment)} {self._to_do(moment)}".strip()

    def refusal(self, view: View, refusal: Refusal) -> str:
        tile, end = refusal.tile, refusal.end
        if view.line is None:
            return self._must_lead(view)
        if tile is None and view.stock:
            return self.tr("No drawing while a tile fits. Lay that instead.")
        if tile is None:
            return self.tr("No passing while a tile fits. Lay that instead.")
        if end:
            text = self.tr("The {tile} does not fit that end, which shows {number}.")
            return text.format(tile=self._write(tile), number=view.line.ends[end])
        numbers = dict.fromkeys(view.line.ends.values())
        if len(numbers) == 1 and U not in view.line.ends:
            text = self.tr("The {tile} does not fit: both ends show {numbers}.")
        else:
            text = self.tr("The {tile} does not fit: the ends show {numbers}.")
        return (
            f"{text.format(tile=self._write(tile), numbers=self._names.both(numbers))} {self._way_on(view)}"
        )

    def _which_end(self, view: View, tile: Tile) -> str:
        both = view.line is None or U not in view.line.ends
        text = (
            self.tr("The {tile} fits both ends. Choose {ends}.")
            if both
            else self.tr("The {tile} fits more than one end. Choose {ends}.")
        )
        ends = (self._names.end(lay.end) for lay in view.ways_to_lay(tile) if isinstance(lay, Lay))
        return text.format(tile=self._write(tile), ends=self._names.either(ends))

    def _must_lead(self, view: View) -> str:
        if view.free_lead:
            return self.tr("Your lead: lay any tile.")
        tile = next(move.tile for move in view.legal if isinstance(move, Lead))
        if tile.is_double:
            return self.tr("The highest double leads: lay the {tile}.").format(tile=self._write(tile))
        return self.tr("With no double dealt, the heaviest tile leads: lay the {tile}.").format(
            tile=self._write(tile)
        )

    def happened(self, moment: Moment) -> str:
        view = moment.view
        if not view.history:
            return ""
        seat, move = view.history[-1]
        before = view.history if move is Stuck.DRAW else view.history[:-1]
        drawn = len(list(takewhile(lambda played: played.move is Stuck.DRAW, reversed(before))))
        count = self._names.tiles(drawn)
        tile = self._write(move.tile) if isinstance(move, Lay | Lead) else ""
        if isinstance(move, Lead):
            mine, theirs = self.tr("You led the {tile}."), self.tr("{name} led the {tile}.")
        elif isinstance(move, Lay):
            mine = self.tr("You laid the {tile}.")
            theirs = (
                self.tr("{name} drew {count} and laid the {tile}.")
                if drawn
                else self.tr("{name} laid the {tile}.")
            )
        elif move is Stuck.PASS:
            mine = self.tr("You passed.")
            theirs = self.tr("{name} drew {count} and passed.") if drawn else self.tr("{name} passed.")
        elif seat == view.seat or view.exposed:
            tile = self._write((view.exposed.held[seat] if view.exposed else view.own)[-1])
            mine, theirs = self.tr("You drew the {tile}."), self.tr("{name} drew the {tile}.")
        else:
            mine = theirs = self.tr("{name} drew {count}.")
        said = self._names.tell(moment, seat, mine, theirs, tile=tile, count=count)
        return f"{said} {self._results.count(view)}".strip()

    def _to_do(self, moment: Moment) -> str:
        view = moment.view
        if view.turn is None or moment.phase is Phase.MOVING:
            return ""
        name = self._names.of(view, view.turn)
        if moment.phase is Phase.THINKING:
            return self.tr("{name} is thinking…").format(name=name)
        if moment.phase is Phase.COVERED:
            if view.history:
                return self.tr("Over to {name}.").format(name=name)
            return self.tr("{name} leads. Everyone else, look away.").format(name=name)
        if view.line is None:
            return self._must_lead(view)
        if view.history[-1].move is Stuck.DRAW and not view.stuck:
            return self.tr("It fits, so lay it.")
        if view.stuck is Stuck.DRAW:
            return self.tr("Nothing fits, so draw from the boneyard.")
        if view.stuck is Stuck.PASS:
            if not view.drawn_dry:
                return self.tr("No tile of yours fits, so pass.")
            return self.tr("Nothing fits and the boneyard is empty, so pass.")
        return self._names.tell(
            moment, view.turn, self.tr("Your turn: lay a raised tile."), self.tr("{name}, lay a raised tile.")
        )

    def _way_on(self, view: View) -> str:
        if view.stuck is Stuck.DRAW:
            return self.tr("Draw from the boneyard.")
        return self.tr("Pass instead.") if view.stuck else self.tr("Lay one that does.")
