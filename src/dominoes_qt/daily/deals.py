"""A day's deals. They are a promise: docs/commands.md gives the method, and nothing here may change them."""

from datetime import date

from dominoes_qt.records import stock_name
from dominoes_qt.rules import Deal, Match, Seat, rules_for

DEALS_A_DAY = 3
FIRST_DAY = date(2026, 1, 1)
"""Of the calendar. Any date has its deals."""
RIVAL = "normal"
BY_WEEKDAY = (
    ("block", 2),
    ("all-fives", 2),
    ("partners", 4),
    ("mexican-train", 4),
    ("cuban", 4),
    ("all-threes", 2),
    ("dominican", 4),
)


def deals_for(day: date) -> list[Match]:
    return [deal_for(day, number) for number in range(DEALS_A_DAY)]


def deal_for(day: date, number: int) -> Match:
    """Counted from 0. It has one hand and no moves, and the person is seat 0."""
    # It brings in OpenSSL, which every launch would otherwise pay for.
    from hashlib import sha256

    name, (game, seats) = (
        f"{day.isoformat()}/{number + 1}",
        BY_WEEKDAY[day.weekday()] if number else ("draw", 2),
    )
    rules, levels = rules_for(seats, game), [None, *[RIVAL] * (seats - 1)]
    order = tuple(sorted(rules.tiles_to_deal(0), key=lambda tile: sha256(f"{name}/{tile}".encode()).digest()))
    size = rules.hand_size
    deal = Deal(tuple(order[seat * size :][:size] for seat in range(seats)), order[seats * size :])
    return Match(
        rules, tuple(Seat(stock_name(seat, levels, alone=True), levels[seat]) for seat in range(seats))
    ).dealt(deal)
