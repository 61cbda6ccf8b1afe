"""Points in words: who won a hand or the match, and the sum behind it."""

from PySide6.QtCore import QObject

from dominoes_qt.rules import Award, BlockWinner, Ending, Outcome, View
from dominoes_qt.rules.games.draw import Draw
from dominoes_qt.session.moment import Flourish, Moment, Phase

from .names import Names


class Results(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._names = Names()

    def count(self, view: View) -> str:
        """Of the last lay; empty if it scored nothing."""
        return self.tr("It scores {points}.").format(points=view.just_scored) if view.just_scored else ""

    def call(self, flourish: Flourish) -> str:
        """What a player would call out."""
        calls = {
            Flourish.SLAM: self.tr("Domino!"),
            Flourish.CAPICUA: self.tr("Capicúa!"),
            Flourish.BLOCK: self.tr("Blocked!"),
        }
        return calls.get(flourish, "")

    def headline(self, moment: Moment) -> str:
        view, names = moment.view, self._names
        outcome = view.outcomes[-1]
        if moment.phase is Phase.FINISHED and view.winner is not None:
            wins = self.tr("You win the match!"), self.tr("{name} wins the match!")
            return names.tell_side(moment, view.winner, *wins, self.tr("{names} win the match!"))
        if outcome.winner is None:
            return self.tr("Blocked and tied: nobody scores.")
        if outcome.ending is Ending.TARGET:
            texts = (
                self.tr("You score {count} and reach {total}."),
                self.tr("{name} scores {count} and reaches {total}."),
                self.tr("{names} score {count} and reach {total}."),
            )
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
        if view.line is None or not isinstance(rules := view.rules, Draw):
            return ""
        if outcome.winner is None:
            tied = (
                self.tr("The sides tie on {pips}.")
                if view.rules.teams
                else self.tr("The lightest hands tie on {pips}.")
            )
            return tied.format(pips=min(rules.weights(outcome.pips)))
        if outcome.ending is Ending.TARGET:
            said = [self.tr("The ends: {sum}.").format(sum=worked(list(view.line.terms)))]
        else:
            said = [self._block(rules, outcome), self._pips(moment, rules, outcome, outcome.winner)]
            if view.just_scored:
                said.append(self.tr("The last tile also scored {points}.").format(points=view.just_scored))
        if outcome.bonus:
            said.append(self.tr("Capicúa: {points} more.").format(points=outcome.bonus))
        return " ".join(filter(None, [*said, "" if view.winner is None else self.tr("Match over.")]))

    def _block(self, rules: Draw, outcome: Outcome) -> str:
        """Why the block went the way it did, where the plates do not make that plain."""
        if outcome.ending is not Ending.BLOCKED or not rules.teams:
            return ""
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
