"""Stepping through finished hands on a table of its own, with every tile face up and each choice judged."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Property, QObject, Signal, Slot

from dominoes_qt import coach
from dominoes_qt.rules import Match, View
from dominoes_qt.speech.descriptions import Descriptions
from dominoes_qt.speech.voice import Voice
from dominoes_qt.speech.words import Words

from .coaching import Coaching
from .cursor import Cursor
from .moment import Moment, Phase
from .narrator import Narrator
from .scene import Scene
from .tables import Tables
from .thinker import Thinker


class Review(QObject):
    changed = Signal()
    studied = Signal()

    def __init__(self, scene: Scene, tables: Tables, thinker: Thinker, voice: Voice) -> None:
        super().__init__()
        self._scene, self._tables, self._thinker, self._voice = scene, tables, thinker, voice
        self._descriptions, self._narrator = Descriptions(), Narrator()
        self._written, self._spoken = Coaching(), Coaching(Words().tile)
        self._match: Match | None = None
        self._studies: dict[int, coach.Study | None] = {}
        self._hand = self._move = 0
        self._showing = False

    def _place(self) -> str:
        text = self.tr("Hand {hand} of {hands}")
        return text.format(hand=self._hand + 1, hands=len(self._match.hands)) if self._match else ""

    def _swings(self) -> list[int]:
        return [round(swing[self._side]) for swing in self._study.swings] if self._study else []

    def _balances(self) -> list[dict[str, str]]:
        if (study := self._study) is None:
            return []
        moment, words = self.moment, self._written
        return [
            {"heading": words.balance(moment, study, side), "text": words.tally(study, side)}
            for side in sorted(range(self._whole.rules.sides), key=lambda side: side != self._side)
        ]

    def _choices(self) -> list[dict[str, object]]:
        """The near side's mistakes first, then the others', then the rest."""
        verdicts = self._study.verdicts.items() if self._study else ()

        def rank(one: tuple[int, coach.Verdict]) -> int:
            return (self._whole.rules.side(one[1].seat) != self._side) if one[1].mistake else 2

        return [
            {
                "move": move,
                "mistake": verdict.mistake,
                "text": self._narrator.happened(self._moment_after(move)),
                "note": self._verdict(self._written, move, verdict),
            }
            for move, verdict in sorted(verdicts, key=rank)
        ]

    def _is_on_the_table(self) -> bool:
        last = self._tables.match.hands[-1:]
        return self._match is not None and any(self._match.hands[self._hand] is hand for hand in last)

    place = Property(str, _place, notify=changed)
    move = Property(int, lambda self: self._move, notify=changed)
    onTheTable = Property(bool, _is_on_the_table, notify=changed)
    """The hand being shown is the one just played."""
    swings = Property(list, _swings, notify=studied)
    judging = Property(bool, lambda self: self._hand not in self._studies, notify=studied)
    balances = Property(list, _balances, notify=studied)
    choices = Property(list, _choices, notify=studied)

    @property
    def moment(self) -> Moment:
        return self._moment_after(self._move)

    def begin(self, match: Match, hand: int = 0) -> None:
        same = zip(self._match.hands if self._match else (), match.hands, strict=False)
        studied = [
            number for number, (old, new) in enumerate(same) if old is new and self._studies.get(number)
        ]
        self._studies = {number: self._studies[number] for number in studied}
        self._match, self._hand, self._move, self._showing = match, hand, 0, True
        self._turn_to_hand()

    @Slot(bool)
    def beginWithTheTable(self, from_the_start: bool) -> None:
        """Otherwise at the last hand that is over. One still in play stays hidden."""
        match = self._tables.match
        over = tuple(hand for hand in match.hands if hand.outcome)
        self.begin(replace(match, hands=over), 0 if from_the_start else len(over) - 1)

    @Slot()
    def end(self) -> None:
        self._showing = False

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
    def _study(self) -> coach.Study | None:
        return self._studies.get(self._hand)

    def _moment_after(self, moves: int) -> Moment:
        view = View.face_up(self._whole.rewound(self._hand, moves))
        return Moment(Phase.REVIEW, view, self._whole.people[0])

    def _go(self, hand: int, move: int) -> None:
        same_hand = hand == self._hand
        self._hand, self._move = hand, move
        if not same_hand:
            self._turn_to_hand()
        self._show(glide=same_hand)
        place = "" if same_hand else f"{self._place()}."
        self._voice.say(place, self._descriptions.step(self.moment), self._comment(self._spoken))

    def _turn_to_hand(self) -> None:
        whole, hand = self._whole, self._hand
        if hand not in self._studies:
            so_far = replace(whole, hands=whole.hands[: hand + 1])
            self._thinker.ask("review", partial(self._take, whole, hand), coach.study, so_far)
        self.studied.emit()

    def _take(self, match: Match, hand: int, study: coach.Study | None) -> None:
        if match is self._match and self._showing:
            self._studies[hand] = study
            if hand == self._hand:
                self.studied.emit()
                self._show(glide=True)
                self._voice.say(self._comment(self._spoken))

    def _comment(self, words: Coaching) -> str:
        study = self._study
        if study is None:
            judging = self._move == 0 and self._hand not in self._studies
            return self.tr("The coach is judging this hand…") if judging else ""
        if self._move == 0:
            return words.balance(self.moment, study, self._side)
        return (
            self._verdict(words, self._move, verdict) if (verdict := study.verdicts.get(self._move)) else ""
        )

    def _verdict(self, words: Coaching, move: int, verdict: coach.Verdict) -> str:
        return words.verdict(View.of(self._whole.rewound(self._hand, move - 1), verdict.seat), verdict)

    def _show(self, *, glide: bool) -> None:
        verdict = self._study.verdicts.get(self._move) if self._study else None
        better = verdict.better.tile if verdict and verdict.better and verdict.mistake else None
        self._scene.show(self.moment, Cursor(better), None, glide=glide, comment=self._comment(self._written))
        self.changed.emit()
