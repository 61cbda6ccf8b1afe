"""Walks the table through its phases at the chosen pace.

Moves are made and saved at once; only their showing takes time. The presenter keeps its own clock,
because QML's animations give no reliable signal that they have finished.
"""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal, Slot

from dominoes_qt.rules import Deal, Hand, Match, Move, Stuck, View
from dominoes_qt.session.moment import Beat, Moment, Phase
from dominoes_qt.storage.choices import PACES
from dominoes_qt.storage.saves import Saves
from dominoes_qt.storage.settings import Settings
from dominoes_qt.worker.machines import Machines

from .pace import guard_ms

HOLD_MS = {Phase.SHUFFLE: 1000, Phase.DEAL: 1050, Phase.MOVING: 450, Phase.THINKING: 600}
"""The phases that pass by themselves. The others wait for a person."""


class Presenter(QObject):
    changed = Signal()
    entered = Signal(Beat)
    """Follows `changed` whenever the table moves on, which a pause does not do."""
    resumed = Signal()

    def __init__(self, saves: Saves, settings: Settings, machines: Machines) -> None:
        super().__init__()
        self._saves, self._settings, self._machines = saves, settings, machines
        machines.decided.connect(self._hear_machine)
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._move_on)
        self._guard = QDeadlineTimer(0)
        self._left_ms = 0
        self._near = 0
        self._seen_out: dict[str, Hand] = {}
        """By tab, the last hand of a match whose score sheet has been shown."""
        self._last: tuple[Match, object, Moment] | None = None
        self.seated = False
        self._uncovered = self._hurried = self._drawing_on = False
        self.phase = Phase.SHUFFLE
        self.paused = False

    @property
    def moment(self) -> Moment:
        """The same object for as long as nothing changes."""
        looking = self.phase is not Phase.SHUFFLE and (self._uncovered or not self._hot_seat)
        match, seen = self._saves.match, (self.phase, self._near, looking)
        if self._last is None or self._last[0] is not match or self._last[1] != seen:
            view = View.of(match, self._near if looking else None)
            over = self.phase in (Phase.RESULT, Phase.FINISHED)
            self._last = match, seen, Moment(self.phase, view if over else view.before_showdown(), self._near)
        return self._last[2]

    @property
    def busy(self) -> bool:
        return self.phase in HOLD_MS

    @property
    def guarded(self) -> bool:
        return not self._guard.hasExpired()

    def sit_down(self, deal: Deal | None = None) -> None:
        """Take up the selected tab's match wherever it was left. One not yet begun may be given its deal."""
        match = self._saves.match
        self._uncovered = self._hurried = self._drawing_on = False
        self._near, self.seated = match.people[0], True
        self._machines.wake(match)
        if not match.hands:
            self.deal(deal, taken_up=True)
            return
        movers = [seat for seat, _ in match.hand.history if seat in match.people]
        self._near = movers[-1] if movers else self._near
        self._enter(self._what_is_due(), taken_up=True)

    def play(self, move: Move) -> None:
        """Make a person's move."""
        self._saves.play(move)
        still_on_turn = self._saves.match.turn == self._near
        self._uncovered &= still_on_turn
        self._drawing_on = still_on_turn and self._must_draw and self._settings["draw_until_fit"]
        self._enter(Phase.TURN if still_on_turn and not self._drawing_on else Phase.MOVING, moved=True)

    def carry_on(self) -> None:
        """Lift the cover, or leave a result behind."""
        if self.phase is Phase.COVERED:
            self._uncovered = True
            self._enter(Phase.TURN)
        elif self.phase is Phase.FINISHED:
            self._saves.adopt(self._saves.rematch())
            self.sit_down()
        elif self._saves.match.winner is None:
            self.deal()
        else:
            self._seen_out[self._saves.tab] = self._saves.match.hand
            self._enter(Phase.FINISHED)

    def deal(self, again: Deal | None = None, *, taken_up: bool = False) -> None:
        self._saves.deal(again)
        self._uncovered = False
        match = self._saves.match
        if match.turn in match.people:
            self._near = match.turn
        self._enter(Phase.SHUFFLE, taken_up=taken_up)

    def hurry(self) -> None:
        """Skip to the next thing that waits for a person."""
        self._clock.stop()
        self._hurried = True
        self._move_on()

    def pause(self) -> None:
        self.paused = True
        self._left_ms = max(0, self._clock.remainingTime())
        self._clock.stop()
        if self._uncovered:
            self._uncovered = self._drawing_on = False
            self.phase = Phase.COVERED if self.phase is Phase.TURN else self.phase
        self.changed.emit()

    def resume(self) -> None:
        self.paused = False
        self._raise_guard()
        self.resumed.emit()
        if self.busy and self.seated:
            self._wait(self._left_ms)

    @property
    def _hot_seat(self) -> bool:
        return len(self._saves.match.people) > 1

    @property
    def _must_draw(self) -> bool:
        return Stuck.DRAW in self._saves.match.hand.legal

    def _enter(self, phase: Phase, *, moved: bool = False, taken_up: bool = False) -> None:
        self._clock.stop()
        # While nothing fits, one more press can only draw, so it need not wait.
        drawing = phase is self.phase is Phase.TURN and self._must_draw
        self.phase = phase
        if not self.busy:
            self._hurried = False
            if not drawing:
                self._raise_guard()
        self.changed.emit()
        moment = self.moment
        self.entered.emit(Beat(moment, moment.view.history[-1] if moved else None, taken_up))
        if self.busy:
            # A machine thinks while the tiles move, and shows its move after the same pause whatever it took.
            self._machines.move_in(self._saves.match)
            # A shuffle that does not move would only flash.
            skipped = self._hurried or (phase is Phase.SHUFFLE and self._settings["reduced_motion"])
            self._wait(0 if skipped else round(HOLD_MS[phase] * PACES[self._settings["pace"]]))

    def _wait(self, ms: int) -> None:
        if self.paused:
            self._left_ms = ms
        elif ms:
            self._clock.start(ms)
        else:
            self._move_on()

    def _raise_guard(self) -> None:
        self._guard.setRemainingTime(guard_ms(self._settings))

    @Slot()
    def _move_on(self) -> None:
        match = self._saves.match
        if self.phase is Phase.SHUFFLE:
            self._enter(Phase.DEAL)
        elif self._drawing_on:
            self.play(Stuck.DRAW)
        elif self._machine_is_ready() and (move := self._machines.move_in(match)):
            self._saves.play(move)
            self._enter(Phase.MOVING, moved=True)
        elif self.phase is not Phase.THINKING:
            self._enter(self._what_is_due())

    @Slot()
    def _hear_machine(self) -> None:
        if self.phase is Phase.THINKING and not self.paused and not self._clock.isActive():
            self._move_on()

    def _machine_is_ready(self) -> bool:
        """It takes a moment before its turn, but not between draws."""
        history = self._saves.match.hand.history
        return self.phase is Phase.THINKING or (bool(history) and history[-1].move is Stuck.DRAW)

    def _what_is_due(self) -> Phase:
        match = self._saves.match
        if match.turn is None:
            return Phase.FINISHED if self._seen_out.get(self._saves.tab) is match.hand else Phase.RESULT
        if match.turn not in match.people:
            return Phase.THINKING
        self._near = match.turn
        return Phase.COVERED if self._hot_seat and not self._uncovered else Phase.TURN
