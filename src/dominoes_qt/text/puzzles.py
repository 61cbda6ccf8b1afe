"""A puzzle in words."""

from PySide6.QtCore import QObject

from dominoes_qt.puzzles import Theme
from dominoes_qt.session.scenario import Solving

from .moves import Moves, Style


class PuzzleTexts(QObject):
    def theme(self, theme: str) -> str:
        return {
            Theme.CLOSE: self.tr("Close the game"),
            Theme.SUIT: self.tr("Keep the last of a suit"),
            Theme.HANG: self.tr("Hang a double"),
            Theme.FEED: self.tr("Feed your partner"),
        }[Theme(theme)]

    def difficulty(self, difficulty: int) -> str:
        return self.tr("very easy,easy,middling,hard,very hard").split(",")[difficulty - 1]

    def standing(self, solving: Solving, style: Style, *, over: bool) -> str:
        if solving.wrong:
            text = self.tr("Laying {move} lets the win go. Watch how it is answered.")
            if over:
                text = self.tr("Laying {move} let the win go. Continue to try again.")
            return text.format(move=Moves(style).choice(*solving.wrong, marked=False))
        if over:
            return self.tr("Solved! Continue for the next puzzle.")
        if not solving.fresh:
            return self.tr("Right so far. Play on to win the hand.")
        text = self.tr("Puzzle {number}: {theme}. Only one lay leads to a win: find it.")
        return text.format(number=solving.number, theme=self.theme(solving.theme).lower())
