"""Which tile on screen becomes which, so that each glides to its next place.

A view does not say which face-down tile is which, so items are paired by what can be seen. That way an item
cannot give away what it carries.
"""

from collections.abc import Callable, Hashable, Sequence

from .table import Placed

LIKENESSES: tuple[Callable[[Placed], Hashable], ...] = (
    lambda placed: (placed.tile,) if placed.tile else (placed.owner, placed.index),
    lambda placed: placed.owner,
    lambda placed: None,
)


def follow(before: Sequence[Placed], after: Sequence[Placed]) -> list[Placed]:
    """`after`, reordered so that each tile has the position in the list that it had in `before`."""
    if len(before) != len(after):
        return list(after)
    paired: dict[int, Placed] = {}
    waiting = list(after)
    for likeness in LIKENESSES:
        free: dict[Hashable, list[int]] = {}
        for item, placed in enumerate(before):
            if item not in paired:
                free.setdefault(likeness(placed), []).append(item)
        unpaired = []
        for placed in waiting:
            if items := free.get(likeness(placed)):
                paired[items.pop(0)] = placed
            else:
                unpaired.append(placed)
        waiting = unpaired
    return [paired[item] for item in range(len(before))]
