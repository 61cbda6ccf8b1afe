"""The calls, the contract and the marks on the tiles, as the plain values that QML draws."""

from dominoes_qt.layout.shapes import Rect
from dominoes_qt.presentation.board import BoardPicture
from dominoes_qt.presentation.rows import PassageRow
from dominoes_qt.presentation.table_rows import Badge, CallRow, CaptionRow, ContractRow, GhostRow, SheetRow
from dominoes_qt.rules import Tile
from dominoes_qt.session.moment import Phase
from dominoes_qt.text.sentences import Style

from .board import SEATS
from .layout import TrickArrangement
from .moves import Bid, Trump
from .sentences import TrickSentences
from .suits import COUNT, DOUBLES, TILES, is_trump
from .view import TrickView

STROKES, LONGEST_NAME = 7, 10
LETTER = 0.6
"""The width of one, in font sizes."""


class TrickPicture(BoardPicture):
    view: TrickView
    arrangement: TrickArrangement

    @property
    def _said(self) -> TrickSentences:
        return TrickSentences(self.moment, Style.WRITTEN)

    @property
    def _is_calling(self) -> bool:
        return self.moment.phase is Phase.TURN and bool(self.view.calls)

    def ghosts(self, *, previewed: bool) -> list[GhostRow]:
        """A tile has one place, so only the coach's two are marked."""
        return self.where_held([move for move in (self.played, self.better) if move])

    def subject(self, ghosts: list[GhostRow]) -> Rect:
        pointed = [area for call, area in self.arrangement.buttons.items() if call.place == self.cursor.end]
        return Rect.holding(*pointed or (self.arrangement.before(seat).rect for seat in range(SEATS)))

    def badges(self) -> dict[Tile, Badge]:
        view, trick = self.view, self.view.board.in_sight
        trump = view.trump_in_mind(self.cursor.considering) if self._is_calling else view.board.trump
        trump = self.better.suit if isinstance(self.better, Trump) else trump
        winning = trick.tiles[trick.best : trick.best + 1]
        return {tile: Badge(is_trump(tile, trump), COUNT.get(tile, 0), tile in winning) for tile in TILES}

    def calls(self) -> list[CallRow]:
        view, board, said, rows = self.view, self.view.board, self._said, []
        if not self.arrangement.buttons or self.moment.phase in (Phase.SHUFFLE, Phase.DEAL):
            return []
        spoken, in_mind = (
            TrickSentences(self.moment, Style.SPOKEN),
            view.trump_in_mind(self.cursor.considering),
        )
        for call, area in self.arrangement.buttons.items():
            suit = call.suit if isinstance(call, Trump) else -1
            is_open = self._is_calling and (call in view.calls or suit >= 0)
            if suit < 0 or is_open or not board.is_bidding:
                rows.append(
                    CallRow(
                        area,
                        call.place,
                        said.button(call.place),
                        spoken.call_at(call.place) if is_open else "",
                        suit if suit < DOUBLES else -1,
                        open=is_open,
                        chosen=call == self.better or (is_open and call.place == self.cursor.end),
                        considered=is_open and suit == in_mind,
                        side=board.bidder % 2 if board.bid and call == Bid(board.bid) else -1,
                        faulted=call == self.played,
                    )
                )
        return rows

    def captions(self) -> list[CaptionRow]:
        arranged, said, trick = self.arrangement, self._said, self.view.board.in_sight
        if arranged.buttons:
            texts = [self.tr("Try your hand with a trump"), self.tr("Your bid")]
            pairs = zip(
                arranged.headings,
                texts if self.view.board.is_bidding else [self.tr("Name trump")],
                strict=True,
            )
            return [CaptionRow(area, text) for area, text in pairs if area.height and self._is_calling]
        notes = {trick.winner: said.winning()} if trick.tiles else {}
        # While there are tiles to come, the suit matters more: the winning tile has its rim.
        if trick.tiles and (trick.leader != trick.winner or len(trick.tiles) < SEATS):
            letter = LETTER * arranged.room.least_text
            notes[trick.leader] = said.led(arranged.caption_of(trick.leader).width / letter)
        if not arranged.chairs:
            # With nobody seated round them, only a name says whose each tile is.
            names = said.names.seated(self.view.seats)
            notes = {seat: _shortened(names[seat]) for seat in trick.by_seat}
        rows = [
            CaptionRow(arranged.caption_of(seat), text, seat == trick.winner) for seat, text in notes.items()
        ]
        return rows + [CaptionRow(area, said.pile(side)) for side, area in arranged.piles.items()]

    def contracts(self) -> list[ContractRow]:
        board, said, area, ours = self.view.board, self._said, self.arrangement.contract, self.moment.near % 2
        if board.trump is None or not area.width:
            return []
        sides, column = [ours, 1 - ours], area.width / (1 + (area.width > 3 * area.height))
        needs = [said.need(side, brief=column < 17 * self.arrangement.room.least_text + 24) for side in sides]
        shares = [min(1, board.taken[side] / board.goal(side)) for side in sides]
        return [ContractRow(area, said.bid(), said.trump(), needs, shares, sides)]

    def on_the_pad(self, side: int, row: SheetRow) -> SheetRow:
        return row._replace(strokes=min(row.total, STROKES)) if self.view.rules.target == STROKES else row

    def title(self) -> str:
        return self.tr("The tricks")

    def unfolded(self) -> list[PassageRow]:
        said, rows = TrickSentences(self.moment, Style.SPOKEN), []
        # The space keeps a name such as "6-6" from being drawn as a tile.
        names = [f" {name}" for name in said.names.seated(self.view.seats)]
        for heading, trick in said.tricks():
            pieces = [piece for seat, tile in trick.by_seat.items() for piece in (names[seat], str(tile))]
            rows.append(PassageRow(heading, said.taken(trick), pieces, f"{heading}. {said.played_to(trick)}"))
        return rows or [PassageRow("", said.laid())]


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


PICTURE = TrickPicture
