"""A seat's view to and from JSON. It holds what the view does and no more, and its board is replayed."""

from dataclasses import replace
from typing import Any

from dominoes_qt.rules import Deal, Outcome, Played, Rules, View
from dominoes_qt.rules.outcome import Feat

from .errors import RecordError, at
from .notation import parse_move
from .reader import field, parse_tiles, table_of
from .writer import deal_as_json, notation_of, table_as_json

PLAIN = {"boneyard": int, "free_lead": bool, "just_scored": int}
SEATS = ("seat", "turn", "winner")
NUMBERS = ("counts", "counted", "scores")


def view_as_json(view: View) -> dict[str, Any]:
    return {
        **table_as_json(view.rules, view.seats),
        **{name: getattr(view, name) for name in (*PLAIN, *SEATS, *NUMBERS)},
        "own": list(map(str, view.own)),
        "legal": list(map(str, view.legal)),
        "history": [{"seat": seat, "move": notation_of(move)} for seat, move in view.history],
        "outcomes": [outcome._asdict() for outcome in view.outcomes],
        "over": view.outcome is not None,
        "exposed": view.exposed and deal_as_json(view.exposed),
    }


def view_from_json(value: object) -> View:
    written, rules, seats = table_of(value)
    try:
        with at("the view"):
            outcomes, exposed = (
                tuple(_outcome(one, rules) for one in field(written, "outcomes", list)),
                written["exposed"],
            )
            facts: dict[str, Any] = {
                **{name: field(written, name, kind) for name, kind in PLAIN.items()},
                **{name: _seat(written[name], len(seats)) for name in SEATS},
                **{name: _numbers(written[name]) for name in NUMBERS},
            }
            view = rules.view_type(
                rules=rules,
                seats=seats,
                own=parse_tiles(written["own"]),
                legal=tuple(parse_move(move, rules) for move in field(written, "legal", list)),
                board=None,
                history=tuple(
                    Played(range(len(seats)).index(one["seat"]), parse_move(one["move"], rules))
                    for one in written["history"]
                ),
                outcomes=outcomes,
                outcome=outcomes[-1] if field(written, "over", bool) else None,
                exposed=None
                if exposed is None
                else Deal(tuple(map(parse_tiles, exposed["deal"])), parse_tiles(exposed["boneyard"])),
                **facts,
            )
            return replace(view, board=view.boards()[-1])
    except RecordError:
        raise
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise RecordError(f"the view is not as it was written ({type(error).__name__})") from None


def _outcome(written: Any, rules: Rules) -> Outcome:
    pips, points = _numbers(written["pips"]), _numbers(written["points"])
    bonuses = tuple((Feat(feat), _numbers([more])[0]) for feat, more in written["bonuses"])
    winner, (award,) = _seat(written["winner"], len(pips)), _numbers([written["award"]])
    return Outcome(rules.endings(written["ending"]), winner, pips, points, award, bonuses)


def _seat(value: object, seats: int) -> int | None:
    return None if value is None else list(range(seats)).index(value)  # type: ignore[arg-type]


def _numbers(values: Any) -> tuple[int, ...]:
    if any(type(value) is not int for value in values):
        raise TypeError
    return tuple(values)
