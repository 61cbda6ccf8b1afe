"""A moment, as the plain values that QML draws."""

from collections.abc import Sequence

from dominoes_qt.layout.identity import follow
from dominoes_qt.layout.room import Room
from dominoes_qt.layout.table import LIFT, Layout, Pile, Placed
from dominoes_qt.rules import D, End, Lay, Tile, U
from dominoes_qt.session.cursor import Cursor
from dominoes_qt.session.moment import Moment, Phase
from dominoes_qt.text.names import Names
from dominoes_qt.text.results import added_up
from dominoes_qt.text.words import Words

from .rows import Row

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

    def tiles(self, cursor: Cursor) -> list[Row]:
        rows = list(self._tiles)
        for number, (placed, row) in enumerate(zip(self.placed, rows, strict=True)):
            if cursor.tile and placed.tile == cursor.tile and (row["inHand"] or self._phase is Phase.REVIEW):
                rows[number] = {**row, "pointedAt": True, "carried": cursor.dragging}
        return rows

    def ends(self, cursor: Cursor) -> list[Row]:
        tile = cursor.tile
        if tile is None or not (cursor.end or cursor.dragging):
            return []
        open_to_it = fitting_ends(self.moment, tile)
        return [
            {
                **spot.rect._asdict(),
                "end": end,
                "letter": self._names.end(end),
                "spoken": Words().end(end),
                "chosen": end == (cursor.end or cursor.aim),
            }
            for end, spot in self.layout.ends(tile).items()
            if end in open_to_it
        ]

    def open_ends(self, cursor: Cursor, *, every: bool) -> list[Row]:
        """Unless `every` is wanted, only a spinner's bare U and D, which are easy to miss."""
        line = self._view.line
        if line is None or self._phase is not Phase.TURN or cursor.end or cursor.dragging:
            return []
        wanted = [end for end in line.ends if every or (end in (U, D) and not line.arms[end])]
        return [{**self.layout.next_spot(end).rect._asdict(), "number": line.ends[end]} for end in wanted]

    def seats(self) -> list[Row]:
        view = self._view
        outcome, rules = view.outcome, view.rules
        winner = None if outcome is None or outcome.winner is None else rules.side(outcome.winner)
        dealing = self._phase in (Phase.SHUFFLE, Phase.DEAL)
        active = view.history[-1].seat if self._phase is Phase.MOVING else view.turn
        return [
            {
                **self.layout.racks.get(seat, self.room.plate)._asdict(),
                "near": seat == self.moment.near,
                "name": self._names.of(view, seat),
                "level": self._names.level(view.seats[seat].machine or ""),
                "partner": self.moment.is_partner(seat),
                "passed": view.has_passed(seat) and not outcome and seat != self.moment.near,
                "secondSide": rules.teams and rules.side(seat) == 1,
                "score": view.scores[rules.side(seat)],
                "target": view.rules.target,
                "count": view.counts[seat],
                "pips": outcome.pips[seat] if outcome else -1,
                "won": rules.side(seat) == winner,
                "onTurn": seat == active and not dealing,
            }
            for seat in range(view.rules.seats)
        ]

    def unseen(self) -> list[Row]:
        return [
            {"number": number, "count": count} for number, count in enumerate(self._view.unseen_by_number)
        ]

    def sheet(self) -> list[Row]:
        view, rules = self._view, self._view.rules
        if self._phase is not Phase.FINISHED:
            return []
        return [
            {
                "name": self._names.side(view, side),
                "hands": [
                    one.points[side] if one.points[side] or one.winner in rules.seats_of(side) else -1
                    for one in view.outcomes
                ],
                "total": view.scores[side],
                "winner": side == view.winner,
            }
            for side in range(rules.sides)
        ]

    def tally(self) -> list[Row]:
        """One row in a game that counts the ends."""
        line, rules = self._view.line, self._view.rules
        if not rules.counts_ends:
            return []
        terms = list(line.terms) if line else []
        return [{"terms": added_up(terms), "count": sum(terms), "scores": rules.for_count(sum(terms)) > 0}]

    def gains(self) -> list[Row]:
        """One row if the last lay scored."""
        tile = self._view.last_laid
        spot = self.layout.spot_in_line(tile) if tile and self._view.just_scored else None
        return [{**spot._asdict(), "points": self._view.just_scored, "tile": str(tile)}] if spot else []

    def _tile(self, placed: Placed) -> Row:
        view, tile, spot = self._view, placed.tile, placed.spot
        in_hand = tile is not None and placed.owner == view.seat and not view.outcome
        on_turn = in_hand and self._phase is Phase.TURN
        fits = on_turn and tile is not None and bool(view.ways_to_lay(tile))
        reach = self.layout.hand.cell if in_hand else (0, 0)
        return {
            # On whole pixels, where its picture is sharp.
            "x": round(spot.x),
            "y": round(spot.y),
            "size": spot.size,
            "angle": spot.angle,
            "name": str(tile or ""),
            "high": tile.high if tile else -1,
            "low": tile.low if tile else -1,
            "inHand": in_hand,
            "lift": LIFT if fits else 0,
            "dim": on_turn and not fits,
            "pointedAt": False,
            "carried": False,
            "last": placed.owner is Pile.LINE and tile == view.last_laid,
            "reachX": reach[0],
            "reachY": reach[1],
            "delay": self._dealt_after(placed),
        }

    def _dealt_after(self, placed: Placed) -> float:
        if self._phase is not Phase.DEAL:
            return 0
        if isinstance(placed.owner, Pile):
            return DEALING_SPREAD
        rules = self._view.rules
        return DEALING_SPREAD * (placed.index + placed.owner / rules.seats) / rules.hand_size


def fitting_ends(moment: Moment, tile: Tile) -> list[End]:
    return [move.end for move in moment.view.ways_to_lay(tile) if isinstance(move, Lay)]
