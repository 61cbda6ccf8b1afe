"""Each special rule in a line."""

from PySide6.QtCore import QObject

from dominoes_qt.rules import View
from dominoes_qt.session.scenario import Tip

from .names import Names

FIGURES = ("pass_bonus", "capicua", "chuchazo", "multiple", "target")


class TipTexts(QObject):
    def of(self, tip: Tip, view: View) -> str:
        rules, seat = view.rules, view.turn or 0
        rival, partner = (
            Names().both(view.passed_on((seat + step) % rules.seats) or [""]) for step in (1, 2)
        )
        figures = {name: getattr(rules, name, 0) for name in FIGURES}
        return self._lines()[tip].format(rival=rival, partner=partner, **figures)

    def _lines(self) -> dict[Tip, str]:
        return {
            Tip.NO_DRAWING: self.tr("Nobody draws in this game: when nothing fits, you pass."),
            Tip.PARTNER: self.tr(
                "Your partner sits opposite. You share a score, so leave their numbers open."
            ),
            Tip.PARTNER_PASSED: self.tr(
                "Your partner passed on {partner}. Cover those numbers when you can."
            ),
            Tip.RIVAL_PASSED: self.tr(
                "The next player passed on {rival}. Leave those open, and they pass again."
            ),
            Tip.PASS_BONUS: self.tr(
                "Make the other three pass in a row, a pase corrido, and you score {pass_bonus}."
            ),
            Tip.CAPICUA: self.tr("Go out with a tile that fits both ends, a capicúa, for {capicua} more."),
            Tip.CHUCHAZO: self.tr("Go out with the double blank, a chuchazo, for {chuchazo} more."),
            Tip.EARLY: self.tr("The first four hands bring their winners 100, 75, 50 and 25 more."),
            Tip.LOVE: self.tr("A hand is worth one. Lose one while you are ahead, and you are back to love."),
            Tip.KEY: self.tr("Go out with the key, the last tile for both ends, and the hand is worth two."),
            Tip.WAYS_OUT: self.tr(
                "Going out is worth 1; with a double 2; on either end 3; with a double on either end 4."
            ),
            Tip.COUNT: self.tr(
                "After each tile the ends are added up. A multiple of {multiple} scores at once."
            ),
            Tip.FIVES_AND_THREES: self.tr(
                "Add up the ends. You score one for each five, and each three, that they divide into."
            ),
            Tip.DOUBLE_COUNTS: self.tr("A double at the tip counts both its halves."),
            Tip.SPINNER: self.tr(
                "The first double is the spinner. It has now opened two more ends, above and below."
            ),
            Tip.EXACTLY: self.tr(
                "You must land on {target} exactly. A lay that would go past it scores nothing."
            ),
            Tip.ALIKE: self.tr("Leave the same number on both ends, and you score 2."),
            Tip.ALIKE_WITH_A_DOUBLE: self.tr("With a double at one tip, making the ends alike scores 3."),
            Tip.SEVENS: self.tr("Here you do not match: the halves that touch must add up to seven."),
            Tip.MATADORS: self.tr(
                "The 6–1, 5–2, 4–3 and 0–0 are matadors, which fit anywhere. Keep one if you can."
            ),
            Tip.BLANK: self.tr("A blank end takes only a matador."),
            Tip.OPENING: self.tr("In your first turn, lay as long a chain as you can on your own train."),
            Tip.MEXICAN: self.tr(
                "From now on it is one tile a turn: on your train, or on the Mexican train."
            ),
            Tip.MARKER: self.tr("A flag is a marker: you may lay on that train too, until its owner does."),
            Tip.MARKS_YOU: self.tr("Pass. Your train gets a marker, and anybody may lay there until you do."),
            Tip.OPEN_DOUBLE: self.tr("An open double must be covered before anybody lays anywhere else."),
            Tip.DRAW_ONE: self.tr("Nothing fits, so draw. In this game you draw only one tile."),
            Tip.ENGINE: self.tr("The engine takes four tiles before anything else is laid."),
            Tip.FOOT: self.tr("A double is a foot: it needs three toes before anybody lays elsewhere."),
            Tip.LOWEST: self.tr("The pips left in your hand count against you, so shed the heavy tiles."),
        }
