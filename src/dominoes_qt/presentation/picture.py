"""A moment, as the plain values that QML draws."""

from collections.abc import Sequence

from dominoes_qt.layout.identity import follow
from dominoes_qt.layout.room import Room
from dominoes_qt.layout.table import LIFT, Layout, Pile, Placed
from dominoes_qt.rules import D, End, Lay, Tile, U
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.text.names import Names
from dominoes_qt.text.results import added_up
from dominoes_qt.text.words import Words

from .cursor import Cursor
from .table_rows import EndRow, GainRow, SeatRow, SheetRow, TallyRow, TileRow, UnseenRow

DEALING_SPREAD = 1.6
"""The last tile of a deal sets off this many glides after the first."""


class Picture:
    """It lasts as long as its moment, so that moving the cursor lays nothing out again."""

    def __init__(self, moment: Moment, layout: Layout, room: Room, before: Sequence[Placed]) -> None:
        """`before` is where the tiles lay in the last picture."""
        self.moment, self._view, self._phase = moment, moment.view, moment.phase
        self.layout, self.room = layout, room
        self.placed = follow(before, layout.shuffled() if moment.phase is Phase.SHUFFLE else layout.tiles())
        self._tiles = list(map(self._tile, self.placed))
        self._names = Names()

    def pointing_at(self, cursor: Cursor) -> str:
        if self._phase in (Phase.COVERED, Phase.RESULT, Phase.FINISHED):
            return "cover" if self._phase is Phase.COVERED else "button"
        if cursor.end:
            return "end"
        if cursor.tile in self._view.own and self._phase is not Phase.DEAL:
            return "tile"
        return "boneyard" if self._phase is Phase.TURN else "message"

    def tiles(self, cursor: Cursor) -> list[TileRow]:
        rows = list(self._tiles)
        for number, (placed, row) in enumerate(zip(self.placed, rows, strict=True)):
            if cursor.tile and placed.tile == cursor.tile and (row.in_hand or self._phase is Phase.REVIEW):
                rows[number] = row._replace(pointed_at=True, carried=cursor.dragging)
        return rows

    def ends(self, cursor: Cursor) -> list[EndRow]:
        tile = cursor.tile
        if tile is None or not (cursor.end or cursor.dragging):
            return []
        return [
            EndRow(spot.rect, end, self._names.end(end), Words().end(end), end == (cursor.end or cursor.aim))
            for end, spot in self.layout.ends(tile).items()
            if end in fitting_ends(self.moment, tile)
        ]

    def open_ends(self, cursor: Cursor) -> list[EndRow]:
        """Unless the scenario marks all, only a spinner's bare U and D, which are easy to miss."""
        line, every = self._view.line, self.moment.scenario.marks_ends
        if line is None or self._phase is not Phase.TURN or cursor.end or cursor.dragging:
            return []
        wanted = [end for end in line.ends if every or (end in (U, D) and not line.arms[end])]
        return [EndRow(self.layout.next_spot(end).rect, end, str(line.ends[end])) for end in wanted]

    def seats(self) -> list[SeatRow]:
        view = self._view
        outcome, rules = view.outcome, view.rules
        winner = None if outcome is None or outcome.winner is None else rules.side(outcome.winner)
        dealing = self._phase in (Phase.SHUFFLE, Phase.DEAL)
        active = view.history[-1].seat if self._phase is Phase.MOVING else view.turn
        return [
            SeatRow(
                area=self.layout.racks.get(seat, self.room.plate),
                near=seat == self.moment.near,
                name=self._names.of(view, seat),
                level=self._names.level(view.seats[seat].machine or ""),
                partner=self.moment.is_partner(seat),
                passed=view.has_passed(seat) and not outcome and seat != self.moment.near,
                second_side=rules.teams and rules.side(seat) == 1,
                score=view.scores[rules.side(seat)],
                target=rules.target,
                tiles=view.counts[seat],
                pips=outcome.pips[seat] if outcome else -1,
                won=rules.side(seat) == winner,
                on_turn=seat == active and not dealing,
            )
            for seat in range(rules.seats)
        ]

    def unseen(self) -> list[UnseenRow]:
        return [UnseenRow(*each) for each in enumerate(self._view.unseen_by_number)]

    def sheet(self) -> list[SheetRow]:
        view, rules = self._view, self._view.rules
        return [
            SheetRow(
                self._names.side(view, side),
                [one.points[side] or -(one.winner not in rules.seats_of(side)) for one in view.outcomes],
                view.scores[side],
                side == view.winner,
            )
            for side in range(rules.sides if self._phase is Phase.FINISHED else 0)
        ]

    def tally(self) -> list[TallyRow]:
        """One row in a game that counts the ends."""
        line, rules = self._view.line, self._view.rules
        terms = list(line.terms) if line and rules.counts_ends else []
        return [TallyRow(added_up(terms), sum(terms), rules.for_count(sum(terms)) > 0)] * rules.counts_ends

    def gains(self) -> list[GainRow]:
        """One row if the last lay scored."""
        tile = self._view.last_laid
        spot = self.layout.spot_in_line(tile) if tile and self._view.just_scored else None
        return [GainRow(spot.rect, self._view.just_scored, str(tile))] if spot else []

    def _tile(self, placed: Placed) -> TileRow:
        view, tile, spot = self._view, placed.tile, placed.spot
        in_hand = tile is not None and placed.owner == view.seat and not view.outcome
        on_turn = in_hand and self._phase is Phase.TURN
        fits = on_turn and tile is not None and bool(view.ways_to_lay(tile))
        (high, low), (reach_x, reach_y) = tile or (-1, -1), self.layout.hand.cell if in_hand else (0, 0)
        return TileRow(
            round(spot.x),
            round(spot.y),
            spot.size,
            spot.angle,
            str(tile or ""),
            high,
            low,
            in_hand,
            lift=LIFT if fits else 0,
            dim=on_turn and not fits,
            last=placed.owner is Pile.LINE and tile == view.last_laid,
            reach_x=reach_x,
            reach_y=reach_y,
            delay=self._dealt_after(placed),
        )

    def _dealt_after(self, placed: Placed) -> float:
        if self._phase is not Phase.DEAL:
            return 0
        if isinstance(placed.owner, Pile):
            return DEALING_SPREAD
        rules = self._view.rules
        return DEALING_SPREAD * (placed.index + placed.owner / rules.seats) / rules.hand_size


def fitting_ends(moment: Moment, tile: Tile) -> list[End]:
    return [move.end for move in moment.view.ways_to_lay(tile) if isinstance(move, Lay)]
