"""The coach's findings in words."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from dominoes_qt.coach import Advice, Reason, Study, Verdict
from dominoes_qt.rules import Lay, Move, Stuck, Tile, View

from .moment import Moment
from .names import Names
from .narrator import written


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


class Coaching(QObject):
    def __init__(self, write: Callable[[Tile], str] = written) -> None:
        super().__init__()
        self._write, self._names = write, Names()

    def advice(self, view: View, advice: Advice) -> str:
        if advice.move is Stuck.DRAW:
            return self.tr("Draw: nothing fits.")
        if advice.move is Stuck.PASS:
            return self.tr("Pass: nothing fits, and there is nothing to draw.")
        rival = ((view.turn or 0) + 1) % view.rules.seats
        plurals = self.tr("blanks,ones,twos,threes,fours,fives,sixes").split(",")
        numbers = [plurals[number] for number in advice.numbers]
        reason = self._reason(view, advice, rival).format(
            name=self._names.of(view, rival),
            numbers=self.tr(" and ").join(numbers),
            amount=advice.amount,
        )
        return self.tr("Lay {move}. {reason}").format(move=self._lay(advice.move), reason=reason)

    def verdict(self, verdict: Verdict) -> str:
        if verdict.better is None:
            return self.tr("The best choice, on what could be known.")
        if not verdict.mistake:
            text = self.tr("A fair choice: {move} is too close to call better.")
        elif round(verdict.cost) == 1:
            text = self.tr("A mistake: {move} was better by 1 point.")
        else:
            text = self.tr("A mistake: {move} was better by about {points} points.")
        return text.format(move=self._lay(verdict.better), points=round(verdict.cost))

    def balance(self, moment: Moment, study: Study, seat: int) -> str:
        margin, play, luck = map(signed, study.balance(seat))
        mine = self.tr("You ended this hand {margin}: luck {luck}, play {play}.")
        theirs = self.tr("{name} ended this hand {margin}: luck {luck}, play {play}.")
        return self._names.tell(moment, seat, mine, theirs, margin=margin, play=play, luck=luck)

    def tally(self, study: Study, seat: int) -> str:
        return self.tr("Choices: {choices}. Mistakes: {mistakes}. Points given away: {points}.").format(
            choices=sum(verdict.seat == seat for verdict in study.verdicts.values()),
            mistakes=len(study.mistakes(seat)),
            points=study.given_away(seat),
        )

    def _lay(self, move: Move) -> str:
        if isinstance(move, Lay):
            return self.tr("the {tile} on {end}").format(tile=self._write(move.tile), end=move.end)
        return "" if isinstance(move, Stuck) else self.tr("the {tile}").format(tile=self._write(move.tile))

    def _reason(self, view: View, advice: Advice, rival: int) -> str:
        passed = (rival, Stuck.PASS) in view.history
        if advice.reason is Reason.LEAVES_NOTHING:
            if passed:
                return self.tr("{name} was stuck on {numbers}, and this leaves nothing else open.")
            return self.tr("{name} drew on {numbers}, and this leaves nothing else open.")
        if advice.reason is Reason.LEAVES_A_GAP:
            if passed:
                return self.tr("{name} was stuck on {numbers}, and this leaves one open.")
            return self.tr("{name} drew on {numbers}, and this leaves one open.")
        if advice.reason is Reason.CLOSES_THE_LINE:
            if advice.amount:
                return self.tr("No tile can follow it, so {name} must draw the rest of the boneyard.")
            return self.tr("No tile can follow it, so the hand ends here, blocked.")
        if advice.reason is Reason.FEWEST_ANSWERS and not advice.amount:
            return self.tr("Then no tile fits but your own.")
        return {
            Reason.FORCED: self.tr("It is your only choice."),
            Reason.GOES_OUT: self.tr("It is your last tile, so you go out."),
            Reason.KEEPS_AN_END: self.tr("You hold all the {numbers} that are left, so that end is yours."),
            Reason.SHEDS_A_DOUBLE: self.tr("A double fits only one number, so shed it while you can."),
            Reason.MOST_FOLLOWERS: self.tr("It leaves ends that {amount} of your own tiles can follow."),
            Reason.FEWEST_ANSWERS: self.tr("Then only {amount} of the tiles that you cannot see will fit."),
            Reason.MOST_NUMBERS: self.tr("You keep {amount} different numbers, so you are less often stuck."),
            Reason.MOST_PIPS: self.tr("It sheds {amount} pips, which cannot then be scored against you."),
            Reason.PLAYS_OUT_BEST: self.tr("No rule of thumb favours it, but it plays out best."),
        }[advice.reason]
