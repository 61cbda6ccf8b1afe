"""The line that each command prints for a match."""

import json

from dominoes_qt import bots
from dominoes_qt.records import RecordError
from dominoes_qt.rules import Match, View


def replay(match: Match) -> str:
    return json.dumps(
        {
            "scores": match.scores,
            "winner": match.winner,
            "turn": match.turn,
            "legal": sorted(map(str, match.hand.legal)) if match.hands else [],
            "hands": [
                {"ending": hand.outcome and hand.outcome.ending, "points": hand.points}
                for hand in match.hands
            ],
        }
    )


def suggest(match: Match, level: str, seed: int | None) -> str:
    if match.turn is None:
        why = "the last hand is over" if match.hands else "no hand has been dealt"
        raise RecordError(f"no seat is on turn: {why}")
    return str(bots.choose(View.of(match, match.turn), level, seed))
