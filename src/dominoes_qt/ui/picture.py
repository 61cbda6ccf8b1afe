"""A moment, as the plain values that QML draws."""

from dominoes_qt.rules import End, Lay, Tile
from dominoes_qt.table.layout import LIFT, Layout, Pile, Placed
from dominoes_qt.table.room import Room

from .cursor import Cursor
from .moment import Moment, Phase
from .names import Names
from .results import added_up
from .rows import Row

DEALING_SPREAD = 1.6
"""The last tile of a deal sets off this many glides after the first."""


class Picture:
    def __init__(self, moment: Moment, cursor: Cursor, layout: Layout, room: Room) -> None:
        self._moment, self._view, self._phase = moment, moment.view, moment.phase
        self._cursor, self._layout, self._room = cursor, layout, room
        self._names = Names()

    @property
    def pointing_at(self) -> str:
        if self._phase in (Phase.COVERED, Phase.RESULT, Phase.FINISHED):
            return "cover" if self._phase is Phase.COVERED else "button"
        if self._cursor.end:
            return "end"
        if self._cursor.tile in self._view.own:
            return "tile"
        return "boneyard" if self._phase is Phase.TURN else "message"

    def tile(self, placed: Placed) -> Row:
        view, tile = self._view, placed.tile
        in_hand = placed.owner == view.seat and tile is not None and not view.outcome
        on_turn = in_hand and self._phase is Phase.TURN
        reviewing = self._phase is Phase.REVIEW
        fits = on_turn and tile is not None and bool(view.ways_to_lay(tile))
        return {
            **placed.spot._asdict(),
            "name": str(tile or ""),
            "high": tile.high if tile else -1,
            "low": tile.low if tile else -1,
            "inHand": in_hand,
            "lift": LIFT if fits else 0,
            "dim": on_turn and not fits,
            "pointedAt": tile is not None and tile == self._cursor.tile and (in_hand or reviewing),
            "carried": in_hand and tile == self._cursor.tile and self._cursor.dragging,
            "last": placed.owner is Pile.LINE and tile == view.last_laid,
            "reachX": self._layout.hand.cell[0] if in_hand else 0,
            "reachY": self._layout.hand.cell[1] if in_hand else 0,
            "delay": self._dealt_after(placed),
        }

    def ends(self) -> list[Row]:
        tile = self._cursor.tile
        if tile is None or not (self._cursor.end or self._cursor.dragging):
            return []
        open_to_it = fitting_ends(self._moment, tile)
        return [
            {
                **spot.rect._asdict(),
                "end": end.value,
                "letter": self._names.end(end),
                "chosen": end == self._cursor.end,
            }
            for end, spot in self._layout.ends(tile).items()
            if end in open_to_it
        ]

    def seats(self) -> list[Row]:
        view = self._view
        outcome, rules = view.outcome, view.rules
        winner = None if outcome is None or outcome.winner is None else rules.side(outcome.winner)
        dealing = self._phase in (Phase.SHUFFLE, Phase.DEAL)
        active = view.history[-1].seat if self._phase is Phase.MOVING else view.turn
        return [
            {
                **self._layout.racks.get(seat, self._room.plate)._asdict(),
                "near": seat == self._moment.near,
                "name": self._names.of(view, seat),
                "level": self._names.level(view.seats[seat].machine or ""),
                "partner": self._moment.is_partner(seat),
                "passed": view.has_passed(seat) and not outcome and seat != self._moment.near,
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
        """For each number, the tiles with it that are neither in the hand nor on the table."""
        view = self._view
        if view.seat is None or view.outcome:
            return []
        unseen = view.unseen
        numbers = range(view.rules.set + 1)
        return [{"number": number, "count": sum(number in tile for tile in unseen)} for number in numbers]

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
        line, scoring = self._view.line, self._view.rules.scoring
        if not scoring.counts_ends:
            return []
        terms = list(line.terms) if line else []
        return [{"terms": added_up(terms), "count": sum(terms), "scores": scoring.for_count(sum(terms)) > 0}]

    def gains(self) -> list[Row]:
        """One row if the last lay scored."""
        tile = self._view.last_laid
        spot = self._layout.spot_in_line(tile) if tile and self._view.just_scored else None
        return [{**spot._asdict(), "points": self._view.just_scored, "tile": str(tile)}] if spot else []

    def _dealt_after(self, placed: Placed) -> float:
        if self._phase is not Phase.DEAL:
            return 0
        if isinstance(placed.owner, Pile):
            return DEALING_SPREAD
        rules = self._view.rules
        return DEALING_SPREAD * (placed.index + placed.owner / rules.seats) / rules.hand_size


def fitting_ends(moment: Moment, tile: Tile) -> list[End]:
    return [move.end for move in moment.view.ways_to_lay(tile) if isinstance(move, Lay)]
