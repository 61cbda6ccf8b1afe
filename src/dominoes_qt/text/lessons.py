"""A guided hand: a short fixed deal in which every path meets each lesson, and a word at every step."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from dominoes_qt.rules import Deal, Stuck, Tile, full_set, rules_for
from dominoes_qt.session.cursor import Cursor
from dominoes_qt.session.moment import Moment, Phase

from .names import Names
from .results import worked
from .status import written

RULES = rules_for(2, overrides={"hand_size": 4})
YOURS = (Tile(6, 6), Tile(6, 5), Tile(5, 0), Tile(4, 3))
THEIRS = (Tile(6, 1), Tile(2, 0), Tile(2, 2), Tile(1, 0))
FIRST_DRAWS = (Tile(6, 4), Tile(5, 2), Tile(3, 0), Tile(6, 2), Tile(3, 3), Tile(4, 4), Tile(6, 0), Tile(2, 1))
_REST = tuple(tile for tile in full_set(6) if tile not in (*YOURS, *THEIRS, *FIRST_DRAWS))
DEAL = Deal((YOURS, THEIRS), FIRST_DRAWS + _REST)


class Lessons(QObject):
    def __init__(self, write: Callable[[Tile], str] = written) -> None:
        super().__init__()
        self._write, self._names = write, Names()

    def lesson(self, moment: Moment, cursor: Cursor) -> str:
        """Empty while there is nothing for the player to do."""
        view = moment.view
        if moment.phase is Phase.RESULT and view.exposed:
            text = self.tr("You score the machine’s dots, or pips: {sum}. Now for a real match!")
            return text.format(sum=worked(sorted((tile.pips for tile in view.exposed.held[1]), reverse=True)))
        if moment.phase is not Phase.TURN:
            return ""
        fitting = [tile for tile in view.own if view.ways_to_lay(tile)]
        if view.line is None:
            text = self.tr(
                "Be first to lay all your tiles. The highest double (equal halves) leads: lay your {tile}."
            )
        elif view.stuck:
            if view.history[-1].move is Stuck.DRAW:
                return self.tr("That one does not fit either. Keep drawing until one does.")
            return self.tr("None of your tiles has a number that an end shows. Draw one from the boneyard.")
        elif cursor.end:
            text = self.tr("Pick an end. The tile’s other number is then left open for the next player.")
        elif len(view.own) == 1:
            text = self.tr("Your last tile fits. Lay it to go out, and win the hand.")
        elif view.history[-1].move is Stuck.DRAW:
            text = self.tr("The {tile} fits, so it stands raised. Lay it.")
        elif view.history[-2] == (1, Stuck.DRAW):
            text = self.tr("The machine had no match, so it had to draw. Your {tile} fits: lay it.")
        elif len(view.ways_to_lay(fitting[0])) > 1:
            text = self.tr("Your {tile} matches both ends. Lay it, and you can choose which.")
        else:
            text = self.tr(
                "The ends show {numbers}. Your {tile} has one of those, so it stands raised: lay it."
            )
        numbers = self._names.both(dict.fromkeys(view.line.ends.values())) if view.line else ""
        return text.format(tile=self._write(fitting[0]), numbers=numbers)
