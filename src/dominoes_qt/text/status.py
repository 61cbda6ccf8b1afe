"""The sentence on the table: what just happened, and what to do."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from dominoes_qt.layout.arrangement import Chain
from dominoes_qt.rules import Stuck, Tile, View
from dominoes_qt.session.moment import Moment, Phase

from .names import Names
from .results import Results
from .sentences import Style, sentences_of


class Refusal(NamedTuple):
    tile: Tile | None
    """None for a draw or a pass."""
    place: str | None = None


class StatusLine(QObject):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self._style = style

    def sentence(self, moment: Moment, choosing: Tile | None = None, *, raised: bool = True) -> str:
        """`choosing` is the tile whose end is being picked. The tiles that fit may be `raised`."""
        view, said = moment.view, sentences_of(moment, self._style)
        if moment.phase in (Phase.SHUFFLE, Phase.DEAL):
            return self.tr("Dealing hand {number}…").format(number=len(view.outcomes) + 1)
        if moment.phase is Phase.COUNTING:
            return self.tr("Counting the pips…")
        if view.outcome:
            return Results().headline(moment)
        if moment.phase is Phase.REVIEW:
            return said.happened() or self.tr("The tiles are dealt.")
        if choosing:
            return said.which_end(choosing)
        if moment.phase is not Phase.TURN:
            return f"{said.happened()} {self._awaited(moment)}".strip()
        # An open double says more than the move that made it.
        owed = "" if view.last_turn(moment.near)[-1:] == [Stuck.DRAW] else said.owed()
        return f"{owed or said.happened()} {said.to_do(raised=raised)}".strip()

    def chain(self, chain: Chain, view: View, tile: Tile | None) -> str:
        """What a press on that tile would do with the chain that is lined up, if anything."""
        if tile is None or view.ways_to_lay(tile):
            return ""
        if moves := chain.up_to(tile):
            return self.tr("Choose it to lay this chain of {count}.").format(count=Names().tiles(len(moves)))
        return self.tr("It follows on: choose it to add it to your chain.") * chain.takes(tile)

    def outcome(self, moment: Moment) -> str:
        """Of the moves just made."""
        return (
            Results().headline(moment)
            if moment.view.outcome
            else sentences_of(moment, self._style).happened()
        )

    def _awaited(self, moment: Moment) -> str:
        view = moment.view
        if view.turn is None or moment.phase is Phase.MOVING:
            return ""
        # A person elsewhere may be away, and so is never said to be thinking.
        if moment.phase is Phase.THINKING and view.seats[view.turn].machine:
            text = self.tr("{name} is thinking…")
        elif moment.phase is not Phase.THINKING and not view.history and view.rules.counts_pips:
            text = self.tr("{name} leads. Everyone else, look away.")
        elif view.history and view.history[-1].seat == view.turn:
            text = self.tr("It is still {name}’s turn.")
        else:
            text = self.tr("Over to {name}.")
        return text.format(name=Names().of(view, view.turn))
