"""The sentence on the table: what just happened, and what to do."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QObject

from dominoes_qt.rules import End, Ending, Lay, Lead, Stuck, Tile, View

from .cursor import Cursor
from .moment import Moment, Phase, Refusal
from .names import Names


def written(tile: Tile) -> str:
    # Word joiners keep the halves on one line.
    return f"{tile.high}\u2060–\u2060{tile.low}"


class Narrator(QObject):
    def __init__(self, write: Callable[[Tile], str] = written) -> None:
        super().__init__()
        self._write = write
        self._names = Names()

    def sentence(self, moment: Moment, cursor: Cursor) -> str:
        view = moment.view
        if moment.phase in (Phase.SHUFFLE, Phase.DEAL):
            return self.tr("Dealing hand {number}…").format(number=len(view.outcomes) + 1)
        if view.outcome:
            return self.result(moment)
        if moment.phase is Phase.REVIEW:
            return self.happened(moment) or self.tr("The tiles are dealt.")
        if cursor.tile and cursor.end:
            return self.tr("The {tile} fits both ends. Choose L or R.").format(tile=self._write(cursor.tile))
        return f"{self.happened(moment)} {self._to_do(moment)}".strip()

    def arithmetic(self, moment: Moment) -> str:
        """The sum that gave a finished hand its points."""
        view = moment.view
        outcome = view.outcome
        if outcome is None or view.exposed is None:
            return ""
        if outcome.winner is None:
            return self.tr("The lightest hands tie on {pips}.").format(pips=min(outcome.pips))
        # As on screen: the racks from left to right, then the near hand.
        seats = [(moment.near + step) % view.rules.seats for step in range(1, view.rules.seats + 1)]
        losers = [seat for seat in seats if seat != outcome.winner]
        if len(losers) > 1:
            terms = [outcome.pips[seat] for seat in losers]
        else:
            terms = sorted((tile.pips for tile in view.exposed.held[losers[0]]), reverse=True)
        working = "+".join(map(str, terms)) if len(terms) > 6 else " + ".join(map(str, terms))
        text = self.tr("Pips left: {sum}.").format(
            sum=f"{working} =\N{NO-BREAK SPACE}{sum(terms)}" if len(terms) > 1 else working
        )
        return text if view.winner is None else self.tr("{pips} Match over.").format(pips=text)

    def refusal(self, view: View, refusal: Refusal) -> str:
        tile, end = refusal.tile, refusal.end
        if view.line is None:
            return self._must_lead(view)
        if tile is None and view.boneyard:
            return self.tr("No drawing while a tile fits. Lay that instead.")
        if tile is None:
            return self.tr("No passing while a tile fits. Lay that instead.")
        left, right = view.line.ends[End.L], view.line.ends[End.R]
        if end:
            text = self.tr("The {tile} does not fit that end, which shows {number}.")
            return text.format(tile=self._write(tile), number=view.line.ends[end])
        if left == right:
            text = self.tr("The {tile} does not fit: both ends show {left}.")
        else:
            text = self.tr("The {tile} does not fit: the ends show {left} and {right}.")
        return f"{text.format(tile=self._write(tile), left=left, right=right)} {self._way_on(view)}"

    def _must_lead(self, view: View) -> str:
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
        count = self.tr("1 tile") if drawn == 1 else self.tr("{count} tiles").format(count=drawn)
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
        return self._names.tell(moment, seat, mine, theirs, tile=tile, count=count)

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
            return self.tr("Nothing fits and the boneyard is empty, so pass.")
        return self._names.tell(
            moment, view.turn, self.tr("Your turn: lay a raised tile."), self.tr("{name}, lay a raised tile.")
        )

    def _way_on(self, view: View) -> str:
        if view.stuck is Stuck.DRAW:
            return self.tr("Draw from the boneyard.")
        return self.tr("Pass instead.") if view.stuck else self.tr("Lay one that does.")

    def result(self, moment: Moment) -> str:
        winner, outcome = moment.view.winner, moment.view.outcomes[-1]
        if moment.phase is Phase.FINISHED and winner is not None:
            return self._names.tell(
                moment, winner, self.tr("You win the match!"), self.tr("{name} wins the match!")
            )
        if outcome.winner is None:
            return self.tr("Blocked and tied: nobody scores.")
        if outcome.ending is Ending.OUT:
            mine, theirs = (
                self.tr("You are out and score {points}."),
                self.tr("{name} is out and scores {points}."),
            )
        else:
            mine = self.tr("Blocked! With fewest pips, you score {points}.")
            theirs = self.tr("Blocked! With fewest pips, {name} scores {points}.")
        return self._names.tell(moment, outcome.winner, mine, theirs, points=outcome.points[outcome.winner])
