"""The words of each scenario, and of its lessons."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from dominoes_qt.rules import DEFAULT_GAME, Stuck, Tile
from dominoes_qt.session.challenges import DAILY, PUZZLE
from dominoes_qt.session.guide import GUIDED_HAND
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.session.practice import SWAPPED
from dominoes_qt.session.remote import AWAY
from dominoes_qt.session.scenario import AgainstPar, Lesson, Scenario, Solving, Tip

from .coaching import signed
from .daily import DailyTexts
from .moves import Moves, Style
from .names import Names
from .puzzles import PuzzleTexts
from .results import worked
from .tips import TipTexts


class ScenarioText(NamedTuple):
    """An ordinary match has none of these."""

    title: str = ""
    introduction: str = ""
    unsaved: str = ""


class Scenarios(QObject):
    def of(self, scenario: Scenario) -> ScenarioText:
        guided = ScenarioText(
            self.tr("Guided hand"),
            self.tr("A guided hand against the machine."),
            self.tr("The guided hand is not saved. Any tab leaves it."),
        )
        practice = ScenarioText(
            self.tr("Practice"),
            self.tr("Practice, which leaves the match as it is."),
            self.tr("Practice is not saved. Any tab leaves it."),
        )
        daily = ScenarioText(self.tr("Daily deal"), "", self.tr("This attempt is saved after every move."))
        puzzle = ScenarioText(
            self.tr("Puzzle"),
            self.tr("A puzzle, with every tile face up."),
            self.tr("A puzzle is saved once it is solved. Any tab leaves it."),
        )
        texts = {GUIDED_HAND: guided, DAILY: daily, PUZZLE: puzzle}
        texts[AWAY] = ScenarioText(unsaved=self.tr("The host saves this match. Any tab leaves the table."))
        return texts.get(scenario.name, practice if scenario.name else ScenarioText())

    def lesson(self, moment: Moment, choosing: Tile | None, style: Style) -> str:
        view, lesson = moment.view, moment.lesson
        if moment.scenario.before and view.outcome and moment.phase is Phase.RESULT:
            return self._comparison(moment, view.outcome.points)
        if lesson is None:
            return ""
        if choosing and (view.rules.game != DEFAULT_GAME or moment.scenario.name != GUIDED_HAND):
            return ""
        if isinstance(lesson, AgainstPar):
            return DailyTexts().against_par(lesson)
        if isinstance(lesson, Solving):
            return PuzzleTexts().standing(lesson, style, over=view.outcome is not None)
        if isinstance(lesson, Tip):
            return TipTexts().of(lesson, view)
        if choosing:
            return self.tr("Pick an end. The tile’s other number is then left open for the next player.")
        lays = [move for move in view.legal if not isinstance(move, Stuck)]
        best = max(lays, key=view.points_for, default=None)
        left = view.exposed.held[1] if view.exposed else ()
        return self._lessons()[lesson].format(
            tile=Moves(style).tile(best.tile) if best else "",
            count=view.points_for(best) if best else 0,
            numbers=Names().both(dict.fromkeys(view.line.ends.values())) if view.line else "",
            sum=worked(sorted((tile.pips for tile in left), reverse=True)),
        )

    def _comparison(self, moment: Moment, points: tuple[int, ...]) -> str:
        scenario, rules = moment.scenario, moment.view.rules
        now, before = (
            round(rules.margin(each, rules.side(scenario.holder)), 1) for each in (points, scenario.before)
        )
        text = self.tr("This try came to {now}, against {before} the first time: {how}.")
        if scenario.name == SWAPPED:
            text = self.tr("With these tiles your rival made {before}. You made {now}: {how}.")
        how = self.tr("{points} better") if now > before else self.tr("{points} worse")
        how = self.tr("just the same") if now == before else how.format(points=signed(abs(now - before))[1:])
        return text.format(now=signed(now), before=signed(before), how=how)

    def _lessons(self) -> dict[Lesson, str]:
        return {
            Lesson.LEAD: self.tr(
                "Be first to lay all your tiles. The highest double (equal halves) leads: lay your {tile}."
            ),
            Lesson.MATCH_AN_END: self.tr(
                "The ends show {numbers}. Your {tile} has one of those, so it stands raised: lay it."
            ),
            Lesson.BOTH_ENDS: self.tr("Your {tile} matches both ends. Lay it, and you can choose which."),
            Lesson.DRAW: self.tr(
                "None of your tiles has a number that an end shows. Draw one from the boneyard."
            ),
            Lesson.DRAW_AGAIN: self.tr("That one does not fit either. Keep drawing until one does."),
            Lesson.DRAWN_TILE_FITS: self.tr("The {tile} fits, so it stands raised. Lay it."),
            Lesson.RIVAL_DREW: self.tr(
                "The machine had no match, so it had to draw. Your {tile} fits: lay it."
            ),
            Lesson.GO_OUT: self.tr("Your last tile fits. Lay it to go out, and win the hand."),
            Lesson.SCORE: self.tr("You score the machine’s dots, or pips: {sum}. Now for a real match!"),
            Lesson.DO_BETTER: self.tr("You went wrong here. Find a better lay."),
            Lesson.CAN_SCORE: self.tr(
                "Your {tile} can make the ends add up to {count}. Lay it, and score that."
            ),
            Lesson.SCORE_ROUNDED: self.tr(
                "Going out scores the rival’s pips, to the nearest five. Now for a real match!"
            ),
            Lesson.SCORE_TOGETHER: self.tr(
                "When either partner is out, both score the rivals’ pips. Now for a real match!"
            ),
            Lesson.SCORE_LOW: self.tr(
                "Each scores the pips left in hand, and the lowest total wins. Now for a real match!"
            ),
        }
