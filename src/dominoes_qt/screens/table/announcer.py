"""Says what happens, in order and no more than once.

In hot-seat the room can hear, so a tile in the hand is named only when its owner moves to it.
"""

from PySide6.QtCore import QObject, Slot

from dominoes_qt.platform.voice import Voice
from dominoes_qt.presentation.presenter import Presenter
from dominoes_qt.rules import DEFAULT_GAME, Played, Stuck, View
from dominoes_qt.screens.common.tabs import Tabs
from dominoes_qt.session.cursor import Cursor
from dominoes_qt.session.moment import Beat, Moment, Phase, Refusal
from dominoes_qt.text.descriptions import Descriptions
from dominoes_qt.text.lessons import Lessons
from dominoes_qt.text.names import Names
from dominoes_qt.text.results import Results
from dominoes_qt.text.status import StatusLine
from dominoes_qt.text.words import Words

from .controller import Controller


class Announcer(QObject):
    def __init__(self, presenter: Presenter, game: Controller, tabs: Tabs, voice: Voice) -> None:
        super().__init__()
        self._presenter, self._game, self._tabs, self._voice = presenter, game, tabs, voice
        presenter.entered.connect(self._follow)
        presenter.resumed.connect(self._remind)
        game.pointed.connect(self._point)
        game.refused.connect(self._refuse)
        self._names, self._words, self._descriptions = Names(), Words(), Descriptions()
        self._discreet = StatusLine(lambda tile: self.tr("tile"))
        self._frank = StatusLine(self._words.tile)
        self._results, self._guide = Results(), Lessons(self._words.tile)
        self._held_back: list[str] = []
        self._draws = 0

    @Slot(Beat)
    def _follow(self, beat: Beat) -> None:
        moment, cursor = beat.moment, self._game.cursor
        if beat.taken_up or moment.phase is Phase.SHUFFLE:
            self._voice.withdraw()
        if beat.taken_up:
            self._held_back, self._draws = self._setting(moment), 0
        if moment.phase is Phase.SHUFFLE:
            self._held_back.append(self._frank.sentence(moment, cursor))
        if beat.made:
            self._held_back += self._move(moment, beat.made)
        self._held_back += self._prompt(moment, cursor, after_draw=beat.made is not None)
        self._held_back.append(self._lesson(moment, cursor))
        # A machine's move waits for the turn that follows it, or the one would cut the other short.
        by_machine = beat.made and moment.view.seats[beat.made.seat].machine
        if not by_machine and moment.phase is not Phase.THINKING:
            self._voice.say(*self._held_back, of_the_table=True)
            self._held_back = []

    @Slot()
    def _remind(self) -> None:
        """After a dialog, unless it was over the title."""
        cursor = self._game.cursor
        if not self._presenter.busy:
            self._voice.say(
                *self._prompt(self._presenter.moment, cursor, after_draw=False), of_the_table=True
            )
        if cursor.end:
            self._point(Cursor(cursor.tile), cursor)

    @Slot(Cursor, Cursor)
    def _point(self, was: Cursor, cursor: Cursor) -> None:
        moment = self._presenter.moment
        line = moment.view.line
        if cursor.end and line:
            end = self.tr("{end}, showing {number}.").format(
                end=self._words.end(cursor.end), number=self._words.number(line.ends[cursor.end])
            )
            self._voice.say(
                "" if was.end else self._lesson(moment, cursor) or self.tr("Which end?"),
                end,
                of_the_table=True,
            )
        elif was.end and was.tile == cursor.tile:
            self._voice.say(self.tr("Back in the hand."))
        elif not cursor.dragging and not was.dragging:
            self._voice.say(self._under(moment, cursor))

    @Slot(Refusal)
    def _refuse(self, refusal: Refusal) -> None:
        moment = self._presenter.moment
        narrator = self._discreet if moment.you is None and moment.view.line else self._frank
        self._voice.say(narrator.refusal(moment.view, refusal))

    def _lesson(self, moment: Moment, cursor: Cursor) -> str:
        return self._guide.lesson(moment, cursor) if self._game.guiding else ""

    def _setting(self, moment: Moment) -> list[str]:
        if self._game.guiding:
            return [self.tr("A guided hand against the machine.")]
        view = moment.view
        players = self.tr("{count} players.").format(count=view.rules.seats)
        said = [players if moment.you is None else self.tr("Against the machine.")]
        if view.rules.game != DEFAULT_GAME or view.rules.house_rules:
            said.append(self._descriptions.rules(moment))
        if view.rules.teams:
            sides = [self._names.side(view, side) for side in range(view.rules.sides)]
            said.append(self.tr("{one} play {other}.").format(one=sides[0], other=sides[1]))
        return [*said, self._words.ends(view)] if view.line and not view.outcome else said

    def _move(self, moment: Moment, made: Played) -> list[str]:
        view, said = moment.view, []
        if made.move is Stuck.DRAW:
            self._draws += 1
            if moment.phase is not Phase.TURN and view.turn is not None:
                return []
        own_draw = made.move is Stuck.DRAW and made.seat == moment.you
        if self._draws == 1 and own_draw:
            said.append(self.tr("You drew {tile}.").format(tile=self._words.held(view, view.own[-1])))
        elif self._draws:
            said.append(self._words.draws(moment, made.seat, self._draws))
            if own_draw:
                said.append(self.tr("The last is {tile}.").format(tile=self._words.held(view, view.own[-1])))
        self._draws = 0
        if made.move is not Stuck.DRAW:
            said.append(self._words.move(moment, made.seat, made.move))
        if view.line and not isinstance(made.move, Stuck):
            said += [self._words.ends(view), self._results.count(view)]
        return said

    def _prompt(self, moment: Moment, cursor: Cursor, *, after_draw: bool) -> list[str]:
        view = moment.view
        name = self._names.of(view, moment.near)
        if view.outcome:
            lines = self._descriptions.result(moment)
            return [lines[0], self._standing() if moment.phase is Phase.FINISHED else lines[1], lines[-1]]
        if moment.phase is Phase.COVERED:
            return [self.tr("{name}’s turn. The hand is covered.").format(name=name)]
        if moment.phase is not Phase.TURN:
            return []
        if after_draw:
            if view.stuck is Stuck.PASS:
                return [self._pass(view)]
            return (
                []
                if moment.you is not None
                else [self.tr("Draw again.") if view.stuck else self.tr("It fits.")]
            )
        opening = self.tr("Your turn.") if moment.you is not None else self.tr("Uncovered.")
        if view.stuck:
            return [opening, self.tr("Nothing fits."), self._under(moment, cursor)]
        return [opening, self._under(moment, cursor) if moment.you is not None else self.tr("Lay a tile.")]

    def _standing(self) -> str:
        """What the score sheet says of the best score."""
        tabs = self._tabs
        if tabs.property("newBest"):
            return self.tr("A new best: {total}.").format(total=tabs.property("best"))
        return self.tr("Assisted, so it sets no best score.") if tabs.property("assisted") else ""

    def _under(self, moment: Moment, cursor: Cursor) -> str:
        view = moment.view
        if cursor.tile is not None and cursor.tile in view.own:
            return f"{self._words.held(view, cursor.tile)}."
        if view.stuck is Stuck.DRAW:
            return self.tr("Draw from the boneyard, {count}.").format(count=self._names.tiles(view.boneyard))
        return self._pass(view) if view.stuck else ""

    def _pass(self, view: View) -> str:
        return self.tr("The boneyard is empty, so pass.") if view.drawn_dry else self.tr("You must pass.")
