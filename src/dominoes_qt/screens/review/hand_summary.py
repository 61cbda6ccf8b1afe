"""Luck and play in the hand under review, and each of its choices."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from dominoes_qt.coach import Study, Verdict
from dominoes_qt.presentation.rows import PassageRow, Rows, row
from dominoes_qt.rules import Hand, Match, View
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.text.coaching import Coaching
from dominoes_qt.text.moves import Style
from dominoes_qt.text.status import StatusLine


@row
class ChoiceRow(NamedTuple):
    move: int
    mistake: bool
    text: str
    note: str
    spoken_text: str
    spoken_note: str


class HandSummary(QObject):
    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.balances, self.choices = Rows[PassageRow](self), Rows[ChoiceRow](self)
        self._hand: Hand | None = None

    def follow(self, match: Match, hand: int, study: Study, judging: bool) -> None:
        """Choices are in the order of play until all are in, and then the near side's mistakes lead."""
        rules, near, played = match.rules, match.rules.side(match.people[0]), match.hands[hand]
        made = {choice.move: choice for choice in self.choices.rows if played is self._hand and judging}
        verdicts, self._hand = list(study.verdicts.items()), played
        if study.moves == len(played.history):
            verdicts.sort(key=lambda one: (rules.side(one[1].seat) != near) if one[1].mistake else 2)
            moment, words = moment_after(match, hand, 0), Coaching(Style.WRITTEN)
            sides = sorted(range(rules.sides), key=near.__ne__)
            self.balances.replace(
                [PassageRow(words.balance(moment, study, side), words.tally(study, side)) for side in sides]
            )
        else:
            waiting = self.tr("The coach is judging this hand…")
            self.balances.replace(
                [PassageRow("", waiting if judging else self.tr("The coach has no opinion of this hand."))]
            )
        self.choices.replace([made.get(move) or _choice(match, hand, move, one) for move, one in verdicts])


def moment_after(match: Match, hand: int, moves: int) -> Moment:
    return Moment(Phase.REVIEW, View.face_up(match.rewound(hand, moves)), match.people[0])


def view_before(match: Match, hand: int, move: int) -> View:
    """The mover's own. Moves are numbered from 1."""
    before = match.rewound(hand, move - 1)
    return View.of(before, before.turn)


def _choice(match: Match, hand: int, move: int, verdict: Verdict) -> ChoiceRow:
    before, after = view_before(match, hand, move), moment_after(match, hand, move)
    written, spoken = (
        (StatusLine(style).happened(after), Coaching(style).verdict(before, verdict))
        for style in (Style.WRITTEN, Style.SPOKEN)
    )
    return ChoiceRow(move, verdict.mistake, *written, *spoken)
