"""The state of the table in words. They are made from a view, so they can hold no hidden tile."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QObject

from dominoes_qt.rules import Stuck, Tile
from dominoes_qt.session.moment import Moment, Phase

from .names import Names
from .options import OptionTexts
from .results import Results
from .sentences import Style, sentences_of
from .status import StatusLine
from .words import Words, capital

RECENT_MOVES = 5
_spoken = partial(sentences_of, style=Style.SPOKEN)


class Descriptions(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._names, self._words = Names(), Words()
        self._results = Results()

    def ends(self, moment: Moment) -> str:
        return _spoken(moment).ends()

    def line(self, moment: Moment) -> str:
        return _spoken(moment).laid()

    def rules(self, moment: Moment) -> str:
        return OptionTexts().summary(moment.view.rules, one_hand=moment.scenario.is_one_hand)

    def hand(self, moment: Moment, tiles: list[Tile], *, previewed: bool) -> str:
        view = moment.view
        if view.exposed:
            return " ".join(self.face_up(moment))
        if view.seat is None:
            return self.tr("The hand is face down.")
        fitting = [
            tile for tile in tiles if view.fits(tile) or view.ways_to_lay(tile) or not view.rules.counts_pips
        ]
        others = [tile for tile in tiles if tile not in fitting]
        said = [
            f"{self._names.tiles(len(tiles))}.",
            *(_spoken(moment).in_hand(tile, previewed=previewed) for tile in fitting),
        ]
        if others:
            text = (
                self.tr("The rest: {tiles}.") if fitting or not view.board else self.tr("None fits: {tiles}.")
            )
            said.append(text.format(tiles=self._words.tiles(others)))
        return " ".join(map(capital, said))

    def counts(self, moment: Moment) -> str:
        view = moment.view
        seats = [
            f"{self._names.of(view, seat)}: {self._names.tiles(n)}." for seat, n in enumerate(view.counts)
        ]
        stock = self.tr("Boneyard: {count}.").format(count=self._names.tiles(view.boneyard))
        return " ".join([*seats, *[stock] * view.rules.counts_pips])

    def unseen(self, moment: Moment) -> str:
        counts = moment.view.unseen_by_number
        each = (f"{self._words.number(number)}: {count}" for number, count in enumerate(counts))
        return self.tr("Unseen tiles with {counts}.").format(counts="; ".join(each)) if counts else ""

    def scores(self, moment: Moment) -> str:
        view = moment.view
        scores = " ".join(
            f"{self._names.side(view, side)}: {score}." for side, score in enumerate(view.scores)
        )
        if moment.scenario.is_one_hand:
            return self.tr("Scores. {scores}").format(scores=scores)
        if not view.rules.is_race:
            return self.tr("Scores. {scores} The lowest wins; {goal}.").format(
                scores=scores, goal=self._results.goal(view)
            )
        text = self.tr("Scores. {scores} First to {target}.")
        if view.rules.sign < 0:
            text = self.tr("Scores. {scores} Reaching {target} loses.")
        return f"{text.format(scores=scores, target=view.rules.target)} {_spoken(moment).standing()}".strip()

    def last_moves(self, moment: Moment) -> str:
        runs = [(played, list(run)) for played, run in groupby(moment.view.history)]
        said = [_spoken(moment).made(*played, len(run) * (played.move is Stuck.DRAW)) for played, run in runs]
        return " ".join(said[-RECENT_MOVES:]) or self.ends(moment)

    def seat(self, moment: Moment, seat: int) -> str:
        view = moment.view
        text = (
            self.tr("{name}, on turn: score {score}, {count}")
            if seat == view.turn
            else self.tr("{name}: score {score}, {count}")
        )
        name, level = self._names.of(view, seat), view.seats[seat].machine
        tags = [self.tr("partner")] if moment.is_partner(seat) else []
        tags += [self._names.level(level)] if level else []
        tags += filter(None, [_spoken(moment).passed(seat)])
        return text.format(
            name=f"{name} ({', '.join(tags)})" if tags else name,
            score=view.scores[view.rules.side(seat)],
            count=self._names.tiles(view.counts[seat]),
        )

    def result(self, moment: Moment) -> list[str]:
        """The end of a hand or of the match, a line at a time."""
        view = moment.view
        if view.outcome is None:
            return []
        headline = self._results.headline(moment)
        if moment.phase is Phase.FINISHED:
            return [headline, *self.sheet(moment)]
        return [headline, self._results.arithmetic(moment), *self.face_up(moment), self.scores(moment)]

    def sheet(self, moment: Moment) -> list[str]:
        return [*(self._hand_won(moment, n) for n in range(len(moment.view.outcomes))), self.scores(moment)]

    def face_up(self, moment: Moment) -> list[str]:
        """Each hand and the boneyard, once they are there for all to see."""
        exposed, words = moment.view.exposed, self._words
        if exposed is None:
            return []
        mine = self.tr("You held {tiles}: {pips} in all.")
        theirs = self.tr("{name} held {tiles}: {pips} in all.")
        if moment.view.outcome is None:
            mine = self.tr("You hold {tiles}: {pips} in all.")
            theirs = self.tr("{name} holds {tiles}: {pips} in all.")
        outcome, rules = moment.view.outcome, moment.view.rules
        if not rules.counts_pips:
            mine, theirs = self.tr("In your hand: {tiles}."), self.tr("In the hand of {name}: {tiles}.")
        lines = [
            self._names.tell(
                moment,
                seat,
                mine,
                theirs,
                tiles=words.tiles(sorted(held, reverse=True)),
                pips=outcome.pips[seat] if outcome else sum(map(rules.cost, held)),
            )
            for seat, held in enumerate(exposed.held)
            if held
        ]
        if exposed.boneyard:
            lines.append(self.tr("Boneyard: {tiles}.").format(tiles=words.tiles(exposed.boneyard)))
        return lines

    def step(self, moment: Moment) -> str:
        """The move that a review has just come to."""
        view = moment.view
        if not view.history:
            return StatusLine(Style.SPOKEN).sentence(moment)
        return " ".join([self.latest(moment), *self.result(moment)[:2]])

    def latest(self, moment: Moment) -> str:
        """The last move, and after a lay the ends that it left."""
        said = _spoken(moment)
        silent = isinstance(moment.view.history[-1].move, Stuck) or said.terse
        return " ".join(filter(None, [said.latest(), "" if silent else said.ends(), said.scored()]))

    def _hand_won(self, moment: Moment, index: int) -> str:
        outcome, rules = moment.view.outcomes[index], moment.view.rules
        texts = (
            self.tr("Hand {hand}: you scored {points}."),
            self.tr("Hand {hand}: {name} scored {points}."),
            self.tr("Hand {hand}: {names} scored {points}."),
        )
        said = [
            self._names.tell_side(moment, side, *texts, hand=index + 1, points=points)
            for side, points in enumerate(outcome.points)
            if points or (outcome.winner in rules.seats_of(side) and not (rules.is_race and rules.sign < 0))
        ]
        return " ".join(said) or self.tr("Hand {hand}: no score.").format(hand=index + 1)
