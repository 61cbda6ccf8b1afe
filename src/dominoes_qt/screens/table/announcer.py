"""Says what happens, in order and no more than once.

In hot-seat the room can hear, so a tile in the hand is named only when its owner moves to it.
"""

from PySide6.QtCore import QObject, Slot

from dominoes_qt.platform.voice import Voice
from dominoes_qt.presentation.cursor import Cursor
from dominoes_qt.presentation.presenter import Presenter
from dominoes_qt.rules import DEFAULT_GAME, Played, Stuck, View
from dominoes_qt.screens.common.current_match import CurrentMatch
from dominoes_qt.screens.common.standing import MatchStanding
from dominoes_qt.session.moment import Beat, Flourish, Moment, Phase
from dominoes_qt.storage.settings import Settings
from dominoes_qt.text.descriptions import Descriptions
from dominoes_qt.text.games import GameTexts
from dominoes_qt.text.names import Names
from dominoes_qt.text.scenarios import Scenarios
from dominoes_qt.text.sentences import Style, sentences_of
from dominoes_qt.text.status import Refusal, StatusLine

from .banter import Banter
from .controller import Controller


class Announcer(QObject):
    def __init__(
        self,
        presenter: Presenter,
        game: Controller,
        current: CurrentMatch,
        standing: MatchStanding,
        banter: Banter,
        settings: Settings,
        voice: Voice,
    ) -> None:
        super().__init__()
        self._current, self._standing = current, standing
        self._presenter, self._game, self._voice = presenter, game, voice
        self._banter, self._settings = banter, settings
        presenter.entered.connect(self._follow)
        presenter.resumed.connect(self._remind)
        game.pointed.connect(self._point)
        game.shifted.connect(self._tell_the_place)
        game.refused.connect(self._refuse)
        self._names, self._descriptions, self._scenarios = Names(), Descriptions(), Scenarios()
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
            self._held_back.append(StatusLine(Style.SPOKEN).sentence(moment))
        if beat.made:
            self._held_back += self._move(moment, beat.made)
            if moment.flourish is Flourish.CAPICUA:
                self._held_back.append(sentences_of(moment).call(moment.flourish))
        # Behind a dialog, the prompt waits until that closes.
        if not self._presenter.paused:
            self._held_back += self._prompt(moment, cursor, after_draw=beat.made is not None)
        self._held_back += [self._lesson(moment, cursor), self._banter.spoken(beat)]
        # A machine's move waits for the turn that follows it, or the one would cut the other short.
        by_machine = beat.made and moment.view.seats[beat.made.seat].machine
        if not by_machine and moment.phase not in (Phase.THINKING, Phase.COUNTING):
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
        if cursor.choosing:
            self._point(Cursor(cursor.tile), cursor)

    @Slot(Cursor, Cursor)
    def _point(self, was: Cursor, cursor: Cursor) -> None:
        moment = self._presenter.moment
        if moment.view.calls:
            self._voice.say(self._under(moment, cursor))
        elif lay := moment.view.lay_at(cursor.tile, cursor.end):
            said = sentences_of(moment, Style.SPOKEN)
            self._voice.say(
                "" if was.end else self._lesson(moment, cursor) or self.tr("Which end?"),
                said.pointed_at(lay),
                said.preview(lay) * self._settings.preview_points,
                of_the_table=True,
            )
        elif was.end and was.tile == cursor.tile:
            self._voice.say(self.tr("Back in the hand."))
        elif not cursor.dragging and not was.dragging:
            self._voice.say(self._under(moment, cursor))

    @Slot(int, int)
    def _tell_the_place(self, place: int, places: int) -> None:
        view, chain, tile = self._presenter.moment.view, self._game.chain, self._game.cursor.tile
        moved = self.tr("Moved to place {place} of {places}.").format(place=place, places=places)
        self._voice.say(moved, StatusLine(Style.SPOKEN).chain(chain, view, tile))

    @Slot(Refusal)
    def _refuse(self, refusal: Refusal) -> None:
        moment = self._presenter.moment
        style = Style.DISCREET if moment.you is None else Style.SPOKEN
        self._voice.say(sentences_of(moment, style).refusal(*refusal))

    def _lesson(self, moment: Moment, cursor: Cursor) -> str:
        return self._scenarios.lesson(moment, cursor.choosing, Style.SPOKEN)

    def _setting(self, moment: Moment) -> list[str]:
        view = moment.view
        if introduction := self._scenarios.of(moment.scenario).introduction:
            shown = self._descriptions.face_up(moment)[: view.rules.seats] * moment.scenario.face_up
            game = [f"{GameTexts().of(view.rules.game).name}."] * bool(shown)
            return [
                introduction,
                *game,
                self._sides(view),
                *shown,
                self._descriptions.ends(moment) if shown else "",
            ]
        players = self.tr("{count} players.").format(count=view.rules.seats)
        said = [
            players if sum(not seat.machine for seat in view.seats) > 1 else self.tr("Against the machine.")
        ]
        if view.rules.game != DEFAULT_GAME or view.rules.house_rules:
            said.append(self._descriptions.rules(moment))
        said += [self._sides(view), self.tr("A rated match.") * self._current.rated]
        told = view.board and not view.outcome and not sentences_of(moment).terse
        return [*said, self._descriptions.ends(moment)] if told else said

    def _sides(self, view: View) -> str:
        if not view.rules.teams:
            return ""
        one, other = (self._names.side(view, side) for side in range(view.rules.sides))
        return self.tr("{one} play {other}.").format(one=one, other=other)

    def _move(self, moment: Moment, made: Played) -> list[str]:
        """Another seat's draws are told with the move that they lead to, and a machine's opening as one."""
        said = sentences_of(moment, Style.SPOKEN)
        if moment.view.seats[made.seat].machine and (opening := said.opening(made.seat)) is not None:
            return [opening]
        self._draws = self._draws + 1 if made.move is Stuck.DRAW else 0
        if self._draws and moment.phase is not Phase.TURN and moment.view.turn is not None:
            return []
        drawn, self._draws = self._draws, 0
        several = drawn > 1 and made.seat == moment.you
        return [said.made(*made, drawn) if several else "", self._descriptions.latest(moment)]

    def _prompt(self, moment: Moment, cursor: Cursor, *, after_draw: bool) -> list[str]:
        view = moment.view
        name = self._names.of(view, moment.near)
        if view.outcome and moment.phase is not Phase.COUNTING:
            lines = self._descriptions.result(moment)
            scores = "" if moment.scenario.is_one_hand else lines[-1]
            return [lines[0], self._best_score() if moment.phase is Phase.FINISHED else lines[1], scores]
        if moment.phase is Phase.COVERED:
            return [self.tr("{name}’s turn. The hand is covered.").format(name=name)]
        if moment.phase is not Phase.TURN:
            return []
        if view.layless is Stuck.STOP:
            return [
                self.tr("Lay on, or end your turn."),
                self._under(moment, cursor) * (moment.you is not None),
            ]
        if after_draw and view.history[-1].move is Stuck.DRAW:
            if view.stuck is Stuck.PASS:
                return [self._pass(view)]
            if view.stuck:
                return [self.tr("Draw again.")]
            return [self.tr("It fits.") if moment.you is None else self._under(moment, cursor)]
        opening = self.tr("Your turn.") if moment.you is not None else self.tr("Uncovered.")
        if sentences_of(moment).terse:
            opening = f"{'' if after_draw else opening} {self._descriptions.ends(moment)}".strip()
        if view.calls or view.layless is Stuck.CLAIM:
            # Aloud, a claim would tell the room of the hand.
            opening += f" {sentences_of(moment, Style.SPOKEN).to_do(raised=False)}" * (moment.you is not None)
        if view.stuck:
            return [opening, self.tr("Nothing fits."), self._under(moment, cursor)]
        return [
            opening,
            self._under(moment, cursor) if moment.you is not None else sentences_of(moment).task(),
        ]

    def _best_score(self) -> str:
        """What the score sheet says of the best score."""
        standing = self._standing
        return f"{standing.bestNews}." if standing.newBest else standing.uncounted

    def _under(self, moment: Moment, cursor: Cursor) -> str:
        view, said = moment.view, sentences_of(moment, Style.SPOKEN)
        if view.calls:
            return said.call_at(cursor.end or "")
        if view.layless is Stuck.CLAIM and cursor.tile is None:
            return self.tr("Claim the rest.")
        if cursor.tile is not None and (
            chain := StatusLine(Style.SPOKEN).chain(self._game.chain, view, cursor.tile)
        ):
            return f"{said.tile(cursor.tile)}. {chain}"
        if cursor.tile is not None and cursor.tile in view.own:
            return said.in_hand(cursor.tile, previewed=self._settings.preview_points)
        if view.stuck is Stuck.DRAW:
            return self.tr("Draw from the boneyard, {count}.").format(count=self._names.tiles(view.boneyard))
        return self._pass(view) if view.stuck else self.tr("End your turn.") if view.layless else ""

    def _pass(self, view: View) -> str:
        return self.tr("The boneyard is empty, so pass.") if view.drawn_dry else self.tr("You must pass.")
