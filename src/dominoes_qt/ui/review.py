"""Stepping through a finished match on a table of its own, with every tile face up."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt.rules import Match, View
from dominoes_qt.speech.descriptions import Descriptions
from dominoes_qt.speech.voice import Voice

from .cursor import Cursor
from .moment import Moment, Phase
from .scene import Scene
from .tables import Tables


class Review(QObject):
    changed = Signal()

    def __init__(self, scene: Scene, tables: Tables, voice: Voice) -> None:
        super().__init__()
        self._scene, self._tables, self._voice = scene, tables, voice
        self._descriptions = Descriptions()
        self._match: Match | None = None
        self._hand = self._move = 0

    def _place(self) -> str:
        text = self.tr("Hand {hand} of {hands}")
        return text.format(hand=self._hand + 1, hands=len(self._match.hands)) if self._match else ""

    place = Property(str, _place, notify=changed)

    @property
    def moment(self) -> Moment:
        whole = self._whole
        hand = whole.hands[self._hand]
        match = replace(whole, hands=whole.hands[: self._hand]).dealt(hand.deal)
        for _, move in hand.history[: self._move]:
            match = match.after(move)
        return Moment(Phase.REVIEW, View.face_up(match), whole.people[0])

    def begin(self, match: Match) -> None:
        self._match, self._hand, self._move = match, 0, 0

    @Slot()
    def beginWithTheTable(self) -> None:
        self.begin(self._tables.match)

    @Slot(float, float)
    def resize(self, width: float, height: float) -> None:
        self._scene.fit(width, height)
        self._scene.show(self.moment, Cursor(), None, glide=False)
        self.changed.emit()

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

    def _go(self, hand: int, move: int) -> None:
        same_hand = hand == self._hand
        self._hand, self._move = hand, move
        moment = self.moment
        self._scene.show(moment, Cursor(), None, glide=same_hand)
        self.changed.emit()
        self._voice.say("" if same_hand else f"{self._place()}.", self._descriptions.step(moment))
