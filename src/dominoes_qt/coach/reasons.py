"""Why a lay is good: a merit that it has over another, if the play-outs show what that merit should bring."""

from collections.abc import Sequence

from dominoes_qt.bots.search.trials import Trials

from .effects import effects
from .findings import Reason, Why
from .merits import merits

BORNE_OUT, CLEAR = 1.0, 2.0
"""In standard errors: of what a merit should bring, and of an effect that is given as a reason by itself."""
LIGHTER = (Reason.LEFT_LIGHT, Reason.OUT_FIRST, Reason.IS_FREE)
BRINGS = {
    Reason.SCORES: [Reason.SCORES_MORE],
    Reason.CLOSES_THE_LINE: [Reason.NEXT_IS_STUCK, Reason.RIVALS_LEFT_HEAVY, Reason.RIVALS_NOT_OUT],
    Reason.LEAVES_NOTHING: [Reason.NEXT_IS_STUCK],
    Reason.SPARES_THE_PARTNER: [Reason.PARTNER_IS_FREE],
    Reason.PARTNERS_NUMBER: [Reason.PARTNER_IS_FREE],
    Reason.FEWEST_SCORERS: [Reason.RIVALS_SCORE_LESS],
    Reason.KEEPS_AN_END: [Reason.IS_FREE, Reason.NEXT_IS_STUCK],
    Reason.LEAVES_A_GAP: [Reason.NEXT_IS_STUCK],
    Reason.TAKES_THE_MARKER_OFF: [Reason.NEXT_IS_STUCK, Reason.RIVALS_LEFT_HEAVY, *LIGHTER],
    Reason.LONGEST_CHAIN: LIGHTER,
    Reason.SPARES_THE_CHAIN: LIGHTER,
    Reason.KEEPS_A_MATADOR: [Reason.IS_FREE],
    Reason.SHEDS_A_DOUBLE: LIGHTER,
    Reason.MOST_FOLLOWERS: [Reason.IS_FREE],
    Reason.FEWEST_ANSWERS: [Reason.NEXT_IS_STUCK],
    Reason.MOST_NUMBERS: [Reason.IS_FREE],
    Reason.MOST_PIPS: [Reason.LEFT_LIGHT],
}
"""Each merit, the most telling first, with the effects of which any one bears it out."""


def explain(trials: Trials, lay: int, others: Sequence[int]) -> Why:
    """Beside the first of the `others` for which there is a reason."""
    view, moves = trials.view, trials.moves
    its, shown = merits(view, moves[lay]), {other: effects(trials, lay, other) for other in others}
    for other in others:
        theirs = merits(view, moves[other])
        for reason in (reason for reason in BRINGS if reason in its):
            brought = max(shown[other].get(effect, 0) for effect in BRINGS[reason])
            if its[reason].measure > theirs[reason].measure and brought >= BORNE_OUT:
                return Why(reason, its[reason].numbers, its[reason].amount, moves[other])
    for other, found in shown.items():
        if found[clearest := max(found, key=found.__getitem__)] >= CLEAR:
            return Why(clearest, beside=moves[other])
    return Why(Reason.PLAYS_OUT_BEST, beside=moves[others[0]])
