"""The guided hand: a short fixed deal in which every path meets each lesson."""

from dominoes_qt.rules import Deal, Stuck, Tile, View, full_set, rules_for

from .scenario import Lesson, Scenario

LEVELS = ("", "easy")
RULES = rules_for(2, overrides={"hand_size": 4})
YOURS = (Tile(6, 6), Tile(6, 5), Tile(5, 0), Tile(4, 3))
THEIRS = (Tile(6, 1), Tile(2, 0), Tile(2, 2), Tile(1, 0))
FIRST_DRAWS = (Tile(6, 4), Tile(5, 2), Tile(3, 0), Tile(6, 2), Tile(3, 3), Tile(4, 4), Tile(6, 0), Tile(2, 1))
_REST = tuple(tile for tile in full_set(6) if tile not in (*YOURS, *THEIRS, *FIRST_DRAWS))
DEAL = Deal((YOURS, THEIRS), FIRST_DRAWS + _REST)


def _lesson(view: View) -> Lesson:
    if view.outcome or view.line is None:
        return Lesson.SCORE if view.outcome else Lesson.LEAD
    has_drawn = view.history[-1].move is Stuck.DRAW
    if view.stuck:
        return Lesson.DRAW_AGAIN if has_drawn else Lesson.DRAW
    if len(view.own) == 1:
        return Lesson.GO_OUT
    if has_drawn:
        return Lesson.DRAWN_TILE_FITS
    if view.history[-2] == (1, Stuck.DRAW):
        return Lesson.RIVAL_DREW
    return (
        Lesson.BOTH_ENDS
        if len(next(filter(None, map(view.ways_to_lay, view.own)))) > 1
        else Lesson.MATCH_AN_END
    )


GUIDED_HAND = Scenario("guided hand", (DEAL,), _lesson)
