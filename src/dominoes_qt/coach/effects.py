"""What comes of a lay in the play-outs, beside another on the same deals."""

from dominoes_qt.bots.search.simulator import Array, Course
from dominoes_qt.bots.search.trials import Trials
from dominoes_qt.rules import View

from .findings import Reason


def effects(trials: Trials, lay: int, other: int) -> dict[Reason, float]:
    """How clearly `lay` does better at each, in standard errors."""
    ours, theirs = (_measures(trials.view, course) for course in trials.courses(lay, other))
    gains = {reason: ours[reason] - theirs[reason] for reason in ours}
    # A deal's worth of doubt is added, so that a few alike prove nothing.
    return {reason: float(gain.sum() / (gain.var() * len(gain) + 1) ** 0.5) for reason, gain in gains.items()}


def _measures(view: View, course: Course) -> dict[Reason, Array]:
    """For each deal. More is better for the seat on turn."""
    rules, seat = view.rules, view.turn or 0
    side = list(rules.seats_of(view.side_on_turn))
    rivals = [other for other in range(rules.seats) if other not in side]
    measures = {
        Reason.RIVALS_SCORE_LESS: -course.counted[rivals].sum(axis=0),
        Reason.SCORES_MORE: course.counted[seat],
        Reason.NEXT_IS_STUCK: course.stalls[(seat + 1) % rules.seats],
        Reason.IS_FREE: -course.stalls[seat],
        Reason.OUT_FIRST: 1.0 * (course.tiles[side] == 0).any(axis=0),
        Reason.RIVALS_NOT_OUT: -1.0 * (course.tiles[rivals] == 0).any(axis=0),
    }
    if rules.teams:
        measures[Reason.PARTNER_IS_FREE] = -course.stalls[(seat + 2) % rules.seats]
    if rules.weighs_blocks or rules.scores_pips:
        measures[Reason.LEFT_LIGHT] = -course.pips[side].sum(axis=0)
        measures[Reason.RIVALS_LEFT_HEAVY] = course.pips[rivals].sum(axis=0)
    return measures
