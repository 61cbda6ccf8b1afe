"""A finished hand played again. It is a copy, so nothing that happens in it reaches the match."""

from dataclasses import replace

from dominoes_qt.rules import Match

from .scenario import Scenario

TRY_AGAIN, SWAPPED = "try again", "swapped"


def tried_again(match: Match, hand: int, moves: int) -> tuple[Match, Scenario]:
    """From where it stood after so many moves."""
    played, rewound = match.hands[hand], match.rewound(hand, moves)
    return rewound, Scenario(TRY_AGAIN, (played.deal,), before=played.points, holder=rewound.turn or 0)


def rival_to_swap_with(match: Match, hand: int) -> int:
    """The hand's winner; or the next seat, if the one person's side won it."""
    you, outcome = match.people[0], match.hands[hand].outcome
    winner = outcome.winner if outcome else None
    ours = match.rules.seats_of(match.rules.side(you))
    return (you + 1) % len(match.seats) if winner is None or winner in ours else winner


def swapped(match: Match, hand: int) -> tuple[Match, Scenario]:
    """Everybody moves round, so the person has the rival's tiles, lead and score, and the same partner."""
    played, chair = match.hands[hand], rival_to_swap_with(match, hand)
    steps = match.people[0] - chair
    moved = replace(match, seats=match.seats[steps:] + match.seats[:steps])
    return moved.rewound(hand, 0), Scenario(SWAPPED, (played.deal,), before=played.points, holder=chair)
