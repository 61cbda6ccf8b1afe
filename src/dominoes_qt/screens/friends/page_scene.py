"""What a guest's page shows: the window's own sentences and layout, made from that seat's view alone."""

from dataclasses import replace
from itertools import zip_longest

from PySide6.QtCore import QObject

from dominoes_qt.layout.room import Room
from dominoes_qt.layout.sorting import Sorting
from dominoes_qt.layout.table import Layout
from dominoes_qt.presentation.board import picture_of
from dominoes_qt.presentation.cursor import Cursor
from dominoes_qt.presentation.faces import faces
from dominoes_qt.presentation.table_rows import Badge
from dominoes_qt.rules import Stuck, Tile, View
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.session.session import EventKind
from dominoes_qt.text import page
from dominoes_qt.text.games import GameTexts
from dominoes_qt.text.results import Results
from dominoes_qt.text.sentences import Style, sentences_of
from dominoes_qt.text.status import StatusLine

from .guest_messages import public
from .page_board import Json, as_json, badge_of, board_as_json, rounded


def moment_of(view: View) -> Moment:
    seat = view.seat or 0
    phase = Phase.RESULT if view.outcome else Phase.TURN if view.turn == seat else Phase.THINKING
    return Moment(phase, replace(view, seats=public(view.seats)), seat, facing=(seat,))


class PageScene(QObject):
    def __init__(self, view: View, what: EventKind, size: tuple[int, int]) -> None:
        super().__init__()
        self._moment = moment = moment_of(view)
        self._view, self._what, self._badges = moment.view, what, dict[Tile, Badge]()
        self._written, self._spoken = sentences_of(moment), sentences_of(moment, Style.SPOKEN)
        self._ends, self._results = self._spoken.ends(), Results()
        self._layout = Layout(moment.view, Room.bare(*size), moment.near, Sorting.NUMBER)

    def told(self) -> Json:
        view, moment = self._view, self._moment
        board = picture_of(view.rules)(moment, self._layout, Cursor())
        stock = self.tr("Boneyard: {count}") if view.rules.stock(view.rules.undealt) else ""
        counts, self._badges = (one.sentence for one in board.tally() if one.note), board.badges()
        sentence, detail = self._sentences()
        return {
            "game": GameTexts().of(view.rules.game).name,
            "goal": self._results.goal(view),
            "facts": list(filter(None, [stock.format(count=view.boneyard), *counts, self._written.aside()])),
            "hand_number": len(view.outcomes) + (view.outcome is None),
            "coloured": view.rules.set > 6,
            "seats": self._seats(),
            "sentence": sentence,
            "detail": detail,
            "spoken": self._aloud(sentence, detail),
            "board": board_as_json(board, self._badges) | {"spoken": self._ends},
            "hand": list(map(self._held, self._in_order(""))),
            "calls": self._calls(),
            "layless": self._layless(),
            "over": "match" if view.winner is not None else "hand" if view.outcome else "",
            "sounds": self._sounds(),
        }

    def _sentences(self) -> tuple[str, str]:
        """The last hand of a match is explained like any other."""
        moment, results = self._moment, self._results
        sentence, detail = StatusLine(Style.WRITTEN).sentence(moment), results.arithmetic(moment)
        if self._view.winner is None:
            return sentence, detail
        won = results.headline(replace(moment, phase=Phase.FINISHED))
        return won, f"{sentence} {detail} {page.say(page.HOST_DEALS)}"

    def _aloud(self, sentence: str, detail: str) -> str:
        moment, said = self._moment, self._spoken
        latest = said.happened() if self._what is EventKind.MOVED else ""
        if moment.phase is Phase.TURN:
            return f"{latest} {self._ends} {said.to_do(raised=False)}".strip()
        return (
            f"{latest} {sentence} {detail}".strip() if moment.view.outcome or not latest else latest.strip()
        )

    def _seats(self) -> list[Json]:
        view, moment, names = self._view, self._moment, self._written.names
        outcome, called, seats = view.outcome, names.seated(view.seats), []
        text, you, partner = self.tr("{name}: score {score}, {count}."), self.tr("you"), self.tr("partner")
        for seat, face in enumerate(faces(view.seats)):
            side, count, own = view.rules.side(seat), view.counts[seat], seat == moment.near
            tag = you if own else partner * moment.is_partner(seat)
            if outcome and view.rules.counts_pips:
                deed = self.tr("%n pip(s)", "", outcome.pips[seat])
            else:
                deed = self._written.deed(seat)
            spoken = text.format(name=called[seat], score=view.scores[side], count=names.tiles(count))
            seats.append(
                {
                    "name": called[seat],
                    "who": face.who,
                    "initial": face.initial,
                    "side": side,
                    "tag": tag,
                    "own": own,
                    "score": view.scores[side],
                    "tiles": count,
                    "on_turn": seat == view.turn,
                    "deed": deed,
                    "held": sorted(view.exposed.held[seat], reverse=True) if view.exposed else [],
                    "spoken": " ".join(filter(None, [spoken, tag, deed])),
                }
            )
        return seats

    def _held(self, tile: Tile) -> Json:
        view, moment, said = self._view, self._moment, self._spoken
        told = {"tile": tile, "ways": [], **badge_of(tile, self._badges)}
        if moment.phase is not Phase.TURN:
            return told | {"spoken": said.tile(tile)}
        told["spoken"] = said.in_hand(tile, previewed=True)
        if not (ways := view.ways_to_lay(tile)):
            return told | {"refusal": self._written.refusal(tile)}
        first = self._layout.arrangement.first_way(ways) if len(ways) > 1 else ways[0]
        board = picture_of(view.rules)(
            moment, self._layout, Cursor(tile, first.place if len(ways) > 1 else None)
        )
        ghosts = board.ghosts(previewed=True)
        told["ways"] = [
            {
                "move": str(way),
                "spoken": f"{said.pointed_at(way) if way.place else ''} {said.preview(way)}".strip(),
                "spot": rounded(spot),
                "first": way == first,
                **(as_json(ghost, ("needs", "words", "tag")) if ghost else {}),
            }
            for (way, spot), ghost in zip_longest(board.ways.items(), ghosts)
        ]
        return told | {"which": self._written.which_end(tile) * (len(ways) > 1)}

    def _in_order(self, considering: str) -> list[Tile]:
        return self._view.arranged(Sorting.NUMBER.order(self._view.own), considering)

    def _calls(self) -> list[Json]:
        """Those to sort by come first."""
        view, moment, calls = self._view, self._moment, []
        for place in dict.fromkeys([*view.considerations(), *(call.place for call in view.calls)]):
            told: Json = {"text": self._written.button(place), "spoken": self._spoken.call_at(place)}
            told |= {"move": str(view.lay_at(None, place) or ""), "first": place == view.first_call().place}
            if place in view.considerations():
                badges = picture_of(view.rules)(moment, self._layout, Cursor(considering=place)).badges()
                told |= {
                    "order": self._in_order(place),
                    "trumps": [one for one in view.own if badges[one].trump],
                    "tried": place == (view.idle_call() or view.first_call().place),
                }
            calls.append(told)
        return calls

    def _layless(self) -> Json | None:
        words = {
            Stuck.DRAW: self.tr("Draw a tile"),
            Stuck.PASS: self.tr("Pass"),
            Stuck.STOP: self.tr("End turn"),
            Stuck.CLAIM: self.tr("Claim"),
        }
        return {"move": str(move), "text": words[move]} if (move := self._view.layless) else None

    def _sounds(self) -> list[str]:
        view, moment = self._view, self._moment
        if self._what is not EventKind.MOVED:
            return ["shuffle"] * (self._what is EventKind.DEALT)
        seat, move = view.history[-1]
        made = (
            f"lay-{1 + len(view.history) % 4}"
            if move.tile
            else str(move)
            if move in (Stuck.DRAW, Stuck.PASS)
            else "tick"
        )
        if not view.outcome:
            return [made, *["score"] * bool(view.just_scored), *["turn"] * (view.turn == moment.near != seat)]
        out = view.outcome.winner
        side = view.winner if view.winner is not None else None if out is None else view.rules.side(out)
        won = "hand-won" if view.winner is None else "match-won"
        return [made, won if side is not None and moment.is_ours(side) else "hand-lost"]
