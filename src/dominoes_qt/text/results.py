"""Points in words: who won a hand or the match, and the sum behind it."""

from PySide6.QtCore import QObject

from dominoes_qt.rules import Award, BlockWinner, Ending, Outcome, Rules, Stuck, Tile, View
from dominoes_qt.rules.games.draw import Draw
from dominoes_qt.rules.games.engines import RoundAnEngine
from dominoes_qt.rules.games.fives import Bergen, FivesAndThrees
from dominoes_qt.rules.outcome import Feat
from dominoes_qt.session.moment import Flourish, Moment, Phase

from .names import Names


class Results(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._names = Names()

    def goal(self, view: View, *, on_the_pad: bool = False) -> str:
        if not isinstance(rules := view.rules, RoundAnEngine):
            return self.tr("to {target}").format(target=rules.target)
        hand = len(view.outcomes) + (view.outcome is None)
        short = self.tr("hand {hand} of {hands}", "on the score pad, where it must be short")
        return (short if on_the_pad else self.tr("hand {hand} of {hands}")).format(
            hand=hand, hands=rules.hands
        )

    def count(self, moment: Moment) -> str:
        """Of the last move; empty if it scored nothing."""
        view, rules = moment.view, moment.view.rules
        if not view.just_scored:
            return ""
        text = self.tr("It scores {points}.")
        if view.history[-1].move is Stuck.PASS:
            text = self.tr("Pase corrido! The other three passed in a row. {names} score {points}.")
        elif isinstance(rules, Draw) and rules.for_passes(view.history) and not rules.counts_ends:
            text = self.tr("The next player passed on the lead. {names} score {points}.")
        elif isinstance(rules, Bergen):
            text = self.tr("Both ends are alike, which scores {points}.")
        side = rules.side(view.history[-1].seat + (view.history[-1].move is Stuck.PASS))
        return text.format(points=view.just_scored, names=self._names.side(view, side))

    def call(self, flourish: Flourish, rules: Rules) -> str:
        """What a player would call out."""
        joined = {"brazilian": self.tr("Lá-e-lô!"), "jamaican": self.tr("Domino!")}
        calls = {
            Flourish.SLAM: self.tr("Domino!"),
            Flourish.CAPICUA: joined.get(rules.game, self.tr("Capicúa!")),
            Flourish.BLOCK: self.tr("Blocked!"),
        }
        return calls.get(flourish, "")

    def headline(self, moment: Moment) -> str:
        view, names = moment.view, self._names
        outcome = view.outcomes[-1]
        if moment.phase is Phase.FINISHED and view.winner is not None:
            wins = self.tr("You win the match!"), self.tr("{name} wins the match!")
            return names.tell_side(moment, view.winner, *wins, self.tr("{names} win the match!"))
        if (
            view.rules.has_engine
            or isinstance(view.rules, FivesAndThrees)
            or Feat.LOVE in dict(outcome.bonuses)
        ):
            if outcome.ending is Ending.BLOCKED:
                return self.tr("Blocked!")
            if outcome.ending is Ending.OUT:
                return names.tell(
                    moment, outcome.winner or 0, self.tr("You are out."), self.tr("{name} is out.")
                )
        if outcome.winner is None:
            return self.tr("Blocked and tied: nobody scores.")
        if outcome.ending is Ending.TARGET:
            texts = (
                self.tr("You score {count} and reach {total}."),
                self.tr("{name} scores {count} and reaches {total}."),
                self.tr("{names} score {count} and reach {total}."),
            )
        elif outcome.ending is Ending.BLOCKED and not view.rules.weighs_blocks:
            texts = (self.tr("Blocked! You score {points}."), self.tr("Blocked! {name} scores {points}."), "")
        elif outcome.ending is Ending.BLOCKED:
            texts = (
                self.tr("Blocked! With fewest pips, you score {points}."),
                self.tr("Blocked! With fewest pips, {name} scores {points}."),
                self.tr("Blocked! {names} score {points}."),
            )
        else:
            texts = (
                self.tr("You are out and score {points}."),
                self.tr("{name} is out and scores {points}."),
                self.tr("{out} {names} score {points}."),
            )
        side = view.rules.side(outcome.winner)
        return names.tell_side(
            moment,
            side,
            *texts,
            out=names.tell(moment, outcome.winner, self.tr("You are out."), self.tr("{name} is out.")),
            points=outcome.award + outcome.bonus,
            count=view.just_scored,
            total=view.scores[side],
        )

    def arithmetic(self, moment: Moment) -> str:
        """The sum that gave a finished hand its points."""
        view = moment.view
        outcome = view.outcome
        if outcome is None or moment.phase is Phase.COUNTING:
            return ""
        over = "" if view.winner is None else self.tr("Match over.")
        if view.line is None or not isinstance(rules := view.rules, Draw):
            return f"{self._own_pips(view)} {over}".strip()
        if outcome.ending is Ending.BLOCKED and isinstance(rules, FivesAndThrees):
            return self.tr("In this game a block scores nothing.")
        if outcome.ending is Ending.BLOCKED and isinstance(rules, Bergen):
            why = self.tr("A block goes to the lightest hand with no double, or else to the lightest.")
            return f"{why} {over}".strip()
        if outcome.winner is None:
            tied = (
                self.tr("The sides tie on {pips}.")
                if view.rules.teams
                else self.tr("The lightest hands tie on {pips}.")
            )
            return tied.format(pips=min(rules.weights(outcome.pips)))
        if outcome.ending is Ending.TARGET:
            ends = self.tr("The ends: {sum}.").format(sum=worked(list(view.line.terms)))
            said = [ends if rules.counts_ends else self.count(moment)]
        else:
            said = [self._block(rules, outcome)]
            if rules.scores_pips:
                said.append(self._pips(moment, rules, outcome, outcome.winner))
            elif outcome.award:
                said.append(self.tr("The hand is worth {points}.").format(points=outcome.award))
            if view.just_scored:
                said.append(self.tr("The last tile also scored {points}.").format(points=view.just_scored))
        said += (self._feat(feat).format(points=points) for feat, points in outcome.bonuses)
        return " ".join(filter(None, [*said, over])) or self.tr("One more would have gone past the target.")

    def _own_pips(self, view: View) -> str:
        low = min(view.scores)
        ahead = [self._names.of(view, seat) for seat, score in enumerate(view.scores) if score == low]
        text = self.tr("Each scores the pips left in hand. Lowest total: {names}, with {total}.")
        blank = [tiles for tiles in (view.exposed.held if view.exposed else ()) if (0, 0) in tiles]
        dear = view.rules.cost(Tile(0, 0)) if blank else 0
        said = text.format(total=low, names=self._names.both(ahead))
        return said + " " + self.tr("The double blank costs {points}.").format(points=dear) if dear else said

    def _feat(self, feat: Feat) -> str:
        return {
            Feat.CAPICUA: self.tr("Capicúa: {points} more."),
            Feat.CHUCHAZO: self.tr("Chuchazo, out with the double blank: {points} more."),
            Feat.EARLY: self.tr("One of the first four hands: {points} more."),
            Feat.KEY: self.tr("Out with the key: {points} more."),
            Feat.DOUBLE_OUT: self.tr("Carroça, out with a double: {points} more."),
            Feat.BOTH_ENDS: self.tr("Lá-e-lô, out on either end: {points} more."),
            Feat.DOUBLE_ON_BOTH: self.tr("Cruzada, out with a double on either end: {points} more."),
            Feat.AFTER_A_TIE: self.tr("Doubled after a tied block: {points} more."),
            Feat.LOVE: self.tr("Six love: that wipes out the other side’s score, and both start again."),
        }[feat]

    def _block(self, rules: Draw, outcome: Outcome) -> str:
        """Why the block went the way it did, where the plates do not make that plain."""
        if outcome.ending is not Ending.BLOCKED or not rules.teams:
            return ""
        if rules.block_winner is BlockWinner.CLOSER:
            return self.tr("The closer’s hand is set against the next player’s.")
        light, heavy = sorted(rules.weights(outcome.pips))
        if rules.block_winner is BlockWinner.PLAYER:
            return self.tr("Lightest hands: {light} against {heavy}.").format(light=light, heavy=heavy)
        return self.tr("The sides hold {light} and {heavy}.").format(light=light, heavy=heavy)

    def _pips(self, moment: Moment, rules: Draw, outcome: Outcome, winner: int) -> str:
        view = moment.view
        # In the order of play, ending with the near hand.
        seats = [(moment.near + step) % rules.seats for step in range(1, rules.seats + 1)]
        winners = [seat for seat in seats if rules.side(seat) == rules.side(winner) and outcome.pips[seat]]
        paying = [seat for seat in seats if seat in rules.payers(outcome)]
        less = [-outcome.pips[seat] for seat in winners] if rules.award is Award.OTHERS_MINUS_OWN else []
        if len(paying) > 1 or less or view.exposed is None:
            terms = [outcome.pips[seat] for seat in paying] + less
        else:
            terms = sorted((tile.pips for tile in view.exposed.held[paying[0]]), reverse=True)
        if outcome.award == sum(terms):
            return self.tr("Pips left: {sum}.").format(sum=worked(terms))
        return self.tr("Pips left: {sum}, which counts as {points}.").format(
            sum=worked(terms), points=outcome.award
        )


def added_up(terms: list[int]) -> str:
    working = " + ".join(map(str, terms)).replace("+ -", "− ")
    return working.replace(" ", "") if len(terms) > 6 else working


def worked(terms: list[int]) -> str:
    total = str(sum(terms)).replace("-", "−")
    return f"{added_up(terms)} =\N{NO-BREAK SPACE}{total}" if len(terms) > 1 else total
