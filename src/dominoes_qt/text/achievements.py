"""What each achievement is called, and what earns it."""

from PySide6.QtCore import QObject

from dominoes_qt.history.achievements import Achievement


class AchievementTexts(QObject):
    def of(self, achievement: Achievement) -> tuple[str, str]:
        return {
            Achievement.CAPICUA: (
                self.tr("Capicúa"),
                self.tr("Go out with a tile that fits both ends, by its two numbers."),
            ),
            Achievement.CHUCHAZO: (self.tr("Chuchazo"), self.tr("Go out with the double blank.")),
            Achievement.BIG_SIX: (
                self.tr("Heavy finish"),
                self.tr("Go out with the highest double of the set."),
            ),
            Achievement.CLOSED: (
                self.tr("Locked up"),
                self.tr("Close the game yourself, and win the block."),
            ),
            Achievement.SQUEEZE: (self.tr("By a pip"), self.tr("Win a block for two by a single pip.")),
            Achievement.BIG_HAND: (
                self.tr("Big haul"),
                self.tr("Score 75 or more for the pips of one hand."),
            ),
            Achievement.DUG_OUT: (
                self.tr("Dug out"),
                self.tr("Draw eight tiles in a hand on one line, and still win it."),
            ),
            Achievement.BURIED: (
                self.tr("Buried in bones"),
                self.tr("Lay a tile that makes the next player draw eight."),
            ),
            Achievement.PASE_CORRIDO: (
                self.tr("Pase corrido"),
                self.tr("Lay a tile on which the other three all pass."),
            ),
            Achievement.RUN: (self.tr("On a roll"), self.tr("Win five hands in a row in one match.")),
            Achievement.SHUTOUT: (self.tr("Shutout"), self.tr("Win a match in which no rival scores.")),
            Achievement.COMEBACK: (
                self.tr("Comeback"),
                self.tr("Win a match after trailing by half the target."),
            ),
            Achievement.GIANT: (self.tr("Giant killer"), self.tr("Win a match against the expert.")),
            Achievement.BIG_COUNT: (
                self.tr("Five fives"),
                self.tr("Score 25 or more with one tile in All Fives."),
            ),
            Achievement.FIFTEEN: (
                self.tr("Fifteen for eight"),
                self.tr("Make the ends add up to 15 in Fives and Threes."),
            ),
            Achievement.TRIPLE_HEADER: (
                self.tr("Triple header"),
                self.tr("Score 3 with one tile in Bergen."),
            ),
            Achievement.MATADOR: (self.tr("Olé"), self.tr("Go out with a matador.")),
            Achievement.EXPRESS: (
                self.tr("Express"),
                self.tr("Lay ten tiles in your opening at Mexican Train."),
            ),
            Achievement.SIX_LOVE: (self.tr("Six love"), self.tr("Win a match of Jamaican.")),
            Achievement.KEY: (self.tr("The key"), self.tr("Go out with the key in Jamaican.")),
            Achievement.CRUZADA: (
                self.tr("Cruzada"),
                self.tr("Go out with a double that fits both ends in Brazilian."),
            ),
        }[achievement]
