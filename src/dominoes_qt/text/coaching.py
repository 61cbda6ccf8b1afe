"""The coach's findings in words."""

from PySide6.QtCore import QObject

from dominoes_qt.coach import Advice, Reason, Study, Verdict
from dominoes_qt.rules import Stuck, View
from dominoes_qt.session.moment import Moment

from .moves import Moves, Style
from .names import Names


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


class Coaching(QObject):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self._moves, self._names = Moves(style), Names()

    def advice(self, view: View, advice: Advice) -> str:
        if advice.move is Stuck.DRAW:
            return self.tr("Draw: nothing fits.")
        if isinstance(advice.move, Stuck):
            return self.tr("Pass: nothing fits, and you cannot draw.")
        rival = ((view.turn or 0) + 1) % view.rules.seats
        plurals = self.tr(
            "blanks,ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,elevens,twelves"
        ).split(",")
        numbers = [plurals[number] for number in advice.numbers]
        reason = self._reason(view, advice, rival).format(
            name=self._names.of(view, rival),
            numbers=self._names.both(numbers) if numbers else "",
            amount=advice.amount,
        )
        return self.tr("Lay {move}. {reason}").format(
            move=self._moves.choice(view, advice.move, marked=True), reason=reason
        )

    def verdict(self, before: View, verdict: Verdict) -> str:
        if verdict.better is None:
            return self.tr("The best choice, on what could be known.")
        if verdict.stake is Reason.WINS_THE_MATCH:
            text = self.tr("A mistake: {move} was sure to win the match.")
        elif verdict.stake:
            text = self.tr("A mistake that could lose the match: {move} was safe.")
        elif not verdict.mistake:
            text = self.tr("A fair choice: {move} was about as good.")
        elif verdict.cost < 1 and not before.rules.scores_pips:
            text = self.tr("A mistake: {move} was better, by part of a point.")
        else:
            text = self.tr("A mistake: {move} was better by about %n point(s).", "", round(verdict.cost))
        return text.format(move=self._moves.choice(before, verdict.better, marked=False))

    def balance(self, moment: Moment, study: Study, side: int) -> str:
        margin, play, luck = map(signed, study.balance(side))
        texts = (
            self.tr("You ended this hand {margin}: luck {luck}, play {play}."),
            self.tr("{name} ended this hand {margin}: luck {luck}, play {play}."),
            self.tr("{names} ended this hand {margin}: luck {luck}, play {play}."),
        )
        return self._names.tell_side(moment, side, *texts, margin=margin, play=play, luck=luck)

    def tally(self, study: Study, side: int) -> str:
        return self.tr("Choices: {choices}. Mistakes: {mistakes}. Points given away: {points}.").format(
            choices=len(study.choices(side)),
            mistakes=len(study.mistakes(side)),
            points=study.given_away(side),
        )

    def _reason(self, view: View, advice: Advice, rival: int) -> str:
        passed, amount = (rival, Stuck.PASS) in view.history, advice.amount
        if advice.reason is Reason.LEAVES_NOTHING:
            if passed:
                return self.tr("{name} was stuck on {numbers}, and this leaves nothing else open.")
            return self.tr("{name} drew on {numbers}, and this leaves nothing else open.")
        if advice.reason is Reason.LEAVES_A_GAP:
            if passed:
                return self.tr("{name} was stuck on {numbers}, and this leaves that number open.")
            return self.tr("{name} drew on {numbers}, and this leaves that number open.")
        if advice.reason is Reason.CLOSES_THE_LINE:
            if advice.amount:
                return self.tr("No tile can follow it, so {name} must draw the rest of the boneyard.")
            return self.tr("No tile can follow it, so the hand ends here, blocked.")
        if advice.reason is Reason.SCORES and not (view.rules.counts_ends and view.rules.scores_pips):
            return self.tr("It scores {amount} at once.")
        if advice.reason is Reason.FEWEST_ANSWERS and not advice.amount:
            return self.tr("Then no tile fits but your own.")
        return {
            Reason.FORCED: self.tr("No other tile can be laid."),
            Reason.WINS_THE_MATCH: self.tr("It wins the match, against any defence."),
            Reason.SAVES_THE_MATCH: self.tr(
                "It is safe, where another lay could lose the match in this hand."
            ),
            Reason.GOES_OUT: self.tr("It is your last tile, so you go out."),
            Reason.SCORES: self.tr("It makes the ends add up to {amount}, which scores."),
            Reason.SPARES_THE_PARTNER: self.tr("Your partner passed on {numbers}, and this covers them."),
            Reason.PARTNERS_NUMBER: self.tr(
                "Your partner put out {numbers}, and this leaves that number open."
            ),
            Reason.KEEPS_AN_END: self.tr("It leaves {numbers} open, and you hold all that are left."),
            Reason.TAKES_THE_MARKER_OFF: self.tr("It takes the marker off your train."),
            Reason.LONGEST_CHAIN: self.tr("It starts a chain of {amount} of your tiles."),
            Reason.SPARES_THE_CHAIN: self.tr("That tile is not in your best chain, which stays whole."),
            Reason.KEEPS_A_MATADOR: self.tr("It keeps your matador for when nothing else fits."),
            Reason.SHEDS_A_DOUBLE: self.tr("A double fits only one number, so shed it while you can."),
            Reason.MOST_FOLLOWERS: self.tr(
                "It leaves ends that %n of your own tiles can follow.", "", amount
            ),
            Reason.FEWEST_ANSWERS: self.tr(
                "Then only %n of the tiles that you cannot see will fit.", "", amount
            ),
            Reason.MOST_NUMBERS: self.tr(
                "You keep %n different numbers, so you are less often stuck.", "", amount
            ),
            Reason.MOST_PIPS: self.tr("It sheds {amount} pips, which cannot then be scored against you."),
            Reason.PLAYS_OUT_BEST: self.tr("No rule of thumb favours it, but it plays out best."),
        }[advice.reason]
