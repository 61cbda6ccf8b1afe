"""Stepping through finished hands on a table of its own, with every tile face up and each choice judged."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt import coach
from dominoes_qt.platform.qml import qml_singleton
from dominoes_qt.platform.voice import Voice
from dominoes_qt.presentation.answers import Answers
from dominoes_qt.presentation.cursor import Cursor
from dominoes_qt.presentation.rows import model
from dominoes_qt.presentation.scene import Scene
from dominoes_qt.rules import Match
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.session.moment import Moment
from dominoes_qt.storage.settings import Settings
from dominoes_qt.text.coaching import Coaching
from dominoes_qt.text.descriptions import Descriptions
from dominoes_qt.text.moves import Style
from dominoes_qt.worker.worker import Worker

from .hand_summary import HandSummary, moment_after, view_before


@qml_singleton
class Review(QObject):
    changed = Signal()
    studied = Signal()

    def __init__(self, settings: Settings, tabs: Tabs, worker: Worker, voice: Voice) -> None:
        super().__init__()
        self._tabs, self._worker, self._voice = tabs, worker, voice
        self._scene, self._answers = Scene(settings), Answers(self, settings, voice)
        self._written, self._spoken = Coaching(Style.WRITTEN), Coaching(Style.SPOKEN)
        self._match: Match | None = None
        self._studies: dict[int, coach.Study] = {}
        self._given_up: set[int] = set()
        self._hand = self._move = 0
        self._asking = False
        self._summary = HandSummary(self)

    def _place(self) -> str:
        text = self.tr("Hand {hand} of {hands}")
        return text.format(hand=self._hand + 1, hands=len(self._match.hands)) if self._match else ""

    def _swings(self) -> list[int]:
        return [round(swing[self._side]) for swing in self._study.swings]

    def _mistakes(self) -> list[int]:
        return [move for move, verdict in self._study.verdicts.items() if verdict.mistake]

    def _is_on_the_table(self) -> bool:
        last = self._tabs.match.hands[-1:]
        return self._match is not None and any(self._match.hands[self._hand] is hand for hand in last)

    place = Property(str, _place, notify=changed)
    move = Property(int, lambda self: self._move, notify=changed)
    onTheTable = Property(bool, _is_on_the_table, notify=changed)
    """The hand being shown is the one just played."""
    swings = Property(list, _swings, notify=studied)
    moves = Property(int, lambda self: len(self._whole.hands[self._hand].history), notify=studied)
    mistakes = Property(list, _mistakes, notify=studied)
    judging = Property(bool, lambda self: self._is_judging, notify=studied)
    judged = Property(bool, lambda self: self._is_judged, notify=studied)
    balances, choices = model("_summary.balances"), model("_summary.choices")
    scene = Property(Scene, lambda self: self._scene, constant=True)
    answers = Property(Answers, lambda self: self._answers, constant=True)

    @property
    def moment(self) -> Moment:
        return self._moment_after(self._move)

    def begin(self, match: Match, hand: int = 0) -> None:
        same = zip(self._match.hands if self._match else (), match.hands, strict=False)
        kept = {number for number, (old, new) in enumerate(same) if old is new}
        self._studies = {number: study for number, study in self._studies.items() if number in kept}
        self._match, self._hand, self._move, self._given_up = match, hand, 0, set()
        self.end()
        self._voice.withdraw()
        self._study_on()

    @Slot(bool)
    def beginWithTheTable(self, from_the_start: bool) -> None:
        """Otherwise at the last hand that is over. One still in play stays hidden."""
        match = self._tabs.match
        over = tuple(hand for hand in match.hands if hand.outcome)
        self.begin(replace(match, hands=over), 0 if from_the_start else len(over) - 1)

    @Slot()
    def end(self) -> None:
        self._asking = False
        self._worker.cancel("review")

    @Slot(float, float)
    def resize(self, width: float, height: float) -> None:
        self._scene.fit(width, height, charted=True)
        self._show(glide=False)

    @Slot(int)
    def goTo(self, move: int) -> None:
        self._go(self._hand, move)

    @Slot(int)
    def stepMove(self, step: int) -> None:
        hands = self._whole.hands
        if 0 <= self._move + step <= len(hands[self._hand].history):
            self._go(self._hand, self._move + step)
        elif 0 <= (hand := self._hand + step) < len(hands):
            self._go(hand, 0 if step > 0 else len(hands[hand].history))
        else:
            self._go(self._hand, self._move)

    @Slot(int)
    def stepHand(self, step: int) -> None:
        """Forwards stops at each hand's end, and backwards at each hand's start."""
        hands = self._whole.hands
        at_edge = self._move == (len(hands[self._hand].history) if step > 0 else 0)
        hand = max(0, min(self._hand + step * at_edge, len(hands) - 1))
        self._go(hand, len(hands[hand].history) if step > 0 else 0)

    @property
    def _whole(self) -> Match:
        if self._match is None:
            raise RuntimeError("no match is being reviewed")
        return self._match

    @property
    def _side(self) -> int:
        return self._whole.rules.side(self._whole.people[0])

    @property
    def _study(self) -> coach.Study:
        return self._studies.get(self._hand, coach.Study({}, []))

    @property
    def _is_judged(self) -> bool:
        return self._match is not None and 0 < self._study.moves == len(self._match.hands[self._hand].history)

    @property
    def _is_judging(self) -> bool:
        return not (self._is_judged or self._hand in self._given_up)

    def _moment_after(self, moves: int) -> Moment:
        return moment_after(self._whole, self._hand, moves)

    def _go(self, hand: int, move: int) -> None:
        same_hand = hand == self._hand
        self._hand, self._move = hand, move
        if not same_hand:
            self._study_on()
        self._show(glide=same_hand)
        place = "" if same_hand else f"{self._place()}."
        self._voice.say(place, Descriptions().step(self.moment), self._comment(self._spoken))

    def _study_on(self) -> None:
        """A move at a time, so that each verdict shows as it is reached."""
        hand, study = self._hand, self._study
        if self._is_judging and not self._asking:
            move, self._asking = study.moves + 1, True
            views = view_before(self._whole, hand, move), self._moment_after(move).view
            answered = partial(self._take, hand, study)
            self._worker.ask("review", answered, coach.study_move, *views, gives_way=True)
        self._summary.follow(self._whole, hand, study, self._is_judging)
        self.studied.emit()

    def _take(self, hand: int, study: coach.Study, step: coach.Step | None) -> None:
        self._asking, was = False, self._comment(self._written)
        if step:
            self._studies[hand] = study.then(step)
        else:
            self._given_up.add(hand)
        self._study_on()
        if self._comment(self._written) != was:
            self._show(glide=True)
            self._voice.say(self._comment(self._spoken))

    def _comment(self, words: Coaching) -> str:
        study, move = self._study, self._move
        if verdict := study.verdicts.get(move):
            return words.verdict(view_before(self._whole, self._hand, move), verdict)
        if move == 0 and self._is_judged:
            return words.balance(self.moment, study, self._side)
        # Said at every step, it would soon be tiresome.
        waiting = self._is_judging and (move == 0 or (move > study.moves and words is self._written))
        return self.tr("The coach is judging this hand…") if waiting else ""

    def _show(self, *, glide: bool) -> None:
        verdict = self._study.verdicts.get(self._move)
        better = verdict.better.tile if verdict and verdict.better and verdict.mistake else None
        self._scene.show(self.moment, Cursor(better), None, glide=glide, comment=self._comment(self._written))
        self.changed.emit()
