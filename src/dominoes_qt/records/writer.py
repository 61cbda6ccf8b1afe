"""Write a match as a record: the deals and the moves, nothing that replaying can tell."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from dominoes_qt.rules import Deal, Hand, Match, Move, Rules, Seat, Tile

FORMAT = 1
LEFT_OUT_WHEN_EMPTY = ("assisted", "machine")


@lru_cache(maxsize=4096, typed=True)
def notation_of(piece: Tile | Move) -> str:
    """Kept, since each move has the whole match written out again."""
    return str(piece)


def write_record(match: Match, over: Mapping[str, Any] | None = None, **extras: object) -> str:
    """One line of JSON, so that it can also be piped to the commands.

    `over` is an earlier record of the same match, whose unknown keys are kept for whatever wrote them.
    """
    over = over or {}
    table = table_as_json(match.rules, match.seats)
    record = {
        **table,
        "seats": _each_over(over.get("seats", []), table["seats"]),
        "hands": _each_over(over.get("hands", []), list(map(_hand, match.hands))),
        **({"assisted": True} if match.assisted else {}),
        **extras,
    }
    return json.dumps(_over(over, record), ensure_ascii=False, separators=(",", ":")) + "\n"


def _over(old: Mapping[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    known = (*new, *LEFT_OUT_WHEN_EMPTY)
    return new | {key: value for key, value in old.items() if key.strip().lower() not in known}


def _each_over(old: list[Any], new: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [*map(_over, old, new), *new[len(old) :]]


def table_as_json(rules: Rules, seats: tuple[Seat, ...]) -> dict[str, Any]:
    named = list(map(_seat, seats))
    return {"format": FORMAT, "game": rules.game, "rules": dict(rules.overrides), "seats": named}


def _seat(seat: Seat) -> dict[str, str]:
    if seat.machine:
        return {"name": seat.name, "machine": seat.machine}
    return {"name": seat.name} | ({"person": seat.person, "emblem": seat.emblem} if seat.person else {})


def deal_as_json(deal: Deal) -> dict[str, Any]:
    *held, boneyard = (list(map(notation_of, tiles)) for tiles in (*deal.held, deal.boneyard))
    return {"deal": held, "boneyard": boneyard}


def _hand(hand: Hand) -> dict[str, Any]:
    return {**deal_as_json(hand.deal), "moves": [notation_of(played.move) for played in hand.history]}
