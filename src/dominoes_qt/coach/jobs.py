"""What the window asks of the thinking process. Naming these loads no NumPy; calling them does."""

from dominoes_qt import bots
from dominoes_qt.rules import Match, View

from .findings import Advice, Study


def advise(view: View, seed: int | None) -> Advice:
    from .reasons import explain

    return explain(view, bots.choose(view, "expert", seed))


def study(match: Match) -> Study:
    """Of the match's last hand, which is over."""
    from .judging import judge, prospects

    steps = [match.rewound(len(match.hands) - 1, made) for made in range(len(match.hand.history) + 1)]
    verdicts = {}
    for made, (before, (seat, move)) in enumerate(zip(steps, match.hand.history, strict=False), 1):
        if verdict := judge(View.of(before, seat), move):
            verdicts[made] = verdict
    # Play-outs need a line, so the deal is given the prospects of its lead.
    swings = [prospects(View.face_up(step)) for step in steps[1:]]
    return Study(verdicts, [swings[0], *swings])
