"""Help's pages on the games round an engine."""

from PySide6.QtCore import QObject

from .passage import Passage


class EnginePages(QObject):
    def mexican_train(self) -> list[Passage]:
        return [
            Passage(
                self.tr("Your own train"),
                self.tr(
                    "Each hand starts from a double, the engine. In your first turn, lay as long a chain as "
                    "you like on your own train. After that, lay one tile a turn: on your train, or on the "
                    "Mexican train, which is everybody’s."
                ),
                (
                    "12|12",
                    "12-7",
                    "7-10",
                    "10-3",
                ),
            ),
            Passage(
                self.tr("Markers"),
                self.tr(
                    "If you cannot lay, draw one tile. If you still cannot, pass, and your train gets a "
                    "marker. Anybody may lay on a marked train, until its owner does."
                ),
            ),
            Passage(
                self.tr("Doubles"),
                self.tr(
                    "After a double you play again. Until it is covered, it is the only place where anybody "
                    "may lay."
                ),
                (
                    "3-8",
                    "8|8",
                    self.tr("an 8 must go here"),
                ),
            ),
            self._scoring(),
            Passage(
                self.tr("At this table"),
                self.tr(
                    "The lanes where you may lay are lit, and a flag is a marker. Tap the number at the start"
                    " of a long train to see it whole, or ask for the line. To line up a chain, drag the "
                    "tiles in your hand, or move them with the keys listed in Controls."
                ),
            ),
        ]

    def chicken_foot(self) -> list[Passage]:
        return [
            Passage(
                self.tr("The engine"),
                self.tr(
                    "Each hand starts from a double, the engine, which takes four tiles before anything else "
                    "is laid. Lay one tile a turn, on any end. If you cannot, draw one, and pass if that does"
                    " not fit."
                ),
            ),
            Passage(
                self.tr("Feet"),
                self.tr(
                    "Every other double is a foot, and needs three toes before anybody may lay elsewhere. The"
                    " toes still owed are lit."
                ),
                (
                    "9-5",
                    "5|5",
                    self.tr("takes"),
                    "5|1",
                    "5|7",
                    "5|3",
                ),
            ),
            self._scoring(),
            Passage(self.tr("Double blank"), self.tr("Being left with it costs 50."), ("0|0",)),
        ]

    def _scoring(self) -> Passage:
        return Passage(
            self.tr("The lowest wins"),
            self.tr(
                "When somebody goes out, or nobody can lay, each player scores the pips that they still "
                "hold. The next hand starts from the next double down. After the last hand, the lowest "
                "total wins."
            ),
        )
