"""Write a match as a record: the deals and the moves, nothing that replaying can tell."""

import json

from dominoes_qt.rules import Hand, Match, Seat

FORMAT = 1


def write_record(match: Match, **extras: str) -> str:
    """One line of JSON, so that it can also be piped to the commands."""
    record = {
        "format": FORMAT,
        "game": match.rules.game,
        "rules": dict(match.rules.overrides),
        "seats": [_seat(seat) for seat in match.seats],
        "hands": [_hand(hand) for hand in match.hands],
    }
    if match.assisted:
        record["assisted"] = True
    return json.dumps(record | extras, ensure_ascii=False) + "\n"


def _seat(seat: Seat) -> dict[str, str]:
    return {"name": seat.name} | ({"machine": seat.machine} if seat.machine else {})


def _hand(hand: Hand) -> dict[str, object]:
    return {
        "deal": [[str(tile) for tile in tiles] for tiles in hand.deal.held],
        "boneyard": [str(tile) for tile in hand.deal.boneyard],
        "moves": [str(played.move) for played in hand.history],
    }
