from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_qt.layout import table as layouts
from dominoes_qt.layout.identity import follow
from dominoes_qt.layout.room import SMALLEST_WINDOW, TARGET, Room
from dominoes_qt.layout.shapes import Rect
from dominoes_qt.layout.table import Layout, Pile, Sorting
from dominoes_qt.rules import D, L, Lead, Line, R, Stuck, U, View, full_set, rules_for
from matches import HAND_OF_21, any_rules, load, positions, random_play, usual_rules

SIZES = [(800, 600), (1280, 800), (1920, 1080), (3840, 2160), (600, 1000), (1080, 1920)]
HAIR = 0.01
SHARES = st.sampled_from([0, 0.2, 0.5, 1])

rooms = st.builds(
    Room.of,
    st.integers(SMALLEST_WINDOW[0], 800) | st.integers(800, 3840),
    st.integers(SMALLEST_WINDOW[1], 2160),
    counter=st.booleans(),
    tallied=st.booleans(),
    zoom=st.sampled_from([1, 1.5, 2]),
    couch=st.booleans(),
)


def snake_in(room, line):
    nine = max(tile.high for tile in line.tiles) > 6
    return layouts.snake_in(room, line, rules_for(2, "draw", {"set": 9} if nine else {}))


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > HAIR and min(a.bottom, b.bottom) - max(a.y, b.y) > HAIR


def inside(inner, outer):
    margins = (inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom)
    return min(margins) > -HAIR


def growing_line(seed, share_on_left, highest=6, spins=False):
    """A line as it grows to all that its set allows: 28 tiles, or at least 44 of 55."""
    rng = Random(seed)
    while True:
        tiles = list(full_set(highest))
        rng.shuffle(tiles)
        lines = [Line.start(Lead(*tiles.pop()), spins)]
        # Round a spinner, any two arms may be the ones that outgrow the rest.
        first, second = rng.sample([L, R, U, D], 2) if spins else (L, R)
        while lays := lines[-1].lays(tuple(tiles)):
            wanted = first if rng.random() < share_on_left else second
            lay = next((lay for lay in lays if lay.end is wanted), lays[0] if spins else None)
            if lay is None:
                break
            tiles.remove(lay.tile)
            lines.append(lines[-1].after(lay))
        if len(tiles) <= (0 if highest == 6 else 11):
            return lines


def half_showing(number, tile, spot):
    dx, dy = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}[spot.angle % 360]
    step = spot.size / 2 if number == tile.high else -spot.size / 2
    square = Rect.around(spot.x + dx * step, spot.y + dy * step, spot.size, spot.size)
    return spot.rect if tile.is_double else square


growing_lines = st.builds(growing_line, st.integers(), SHARES)
any_lines = st.builds(growing_line, st.integers(), SHARES, st.sampled_from([6, 6, 9]), st.booleans())


@given(rooms)
def test_the_parts_of_the_room_do_not_overlap(room):
    parts = [
        room.tally,
        room.bar,
        room.rivals,
        room.boneyard,
        room.line,
        room.message,
        room.plate,
        room.hand,
        room.hints,
    ]
    assert not any(overlap(a, b) for a, b in combinations(parts, 2))


@settings(max_examples=150)
@given(any_lines, rooms)
def test_the_line_and_its_next_tiles_never_overlap_or_leave_the_table(lines, room):
    for line in lines:
        laid = snake_in(room, line)
        for double in (False, True):
            # No double can follow a double, since a set has only one of each.
            coming = [laid.next_spot(end, double and tip.halves == 1) for end, tip in line.tips.items()]
            rects = [spot.rect for spot in (*laid.spots().values(), *coming)]
            assert all(inside(rect, room.line) for rect in rects)
            assert not any(overlap(a, b) for a in rects[-len(coming) :] for b in rects if a is not b)
    assert not any(overlap(a.rect, b.rect) for a, b in combinations(laid.spots().values(), 2))


@given(any_lines, rooms)
def test_matching_halves_touch_and_doubles_lie_crosswise(lines, room):
    line = lines[-1]
    spots = snake_in(room, line).spots()
    for end, arm in line.arms.items():
        root = line.lead if end in (L, R) else Lead(*line.spinner)
        number = root.left if end == L else root.right
        for last, tile in pairwise((root.tile, *arm)):
            joined = half_showing(number, last, spots[last]).inset(-1, -1, -1, -1)
            assert overlap(joined, half_showing(number, tile, spots[tile]))
            if tile.is_double:
                assert (spots[tile].angle - spots[last].angle) % 180 == 90
            number = tile.other(number)


@given(any_lines.filter(lambda lines: lines[0].spins), rooms)
def test_each_end_stays_on_its_own_side_of_the_spinner(lines, room):
    for line in (line for line in lines if line.spinner):
        laid = snake_in(room, line)
        middle = laid.spots()[line.spinner]
        for end in line.ends:
            spot, (dx, dy) = laid.next_spot(end, False), layouts.HEADINGS[end]
            assert (spot.x - middle.x) * dx + (spot.y - middle.y) * dy > 0


@pytest.mark.parametrize(("game", "least"), [("all-fives", 22), ("cuban", 26)])
def test_in_real_play_the_line_stays_readable_at_1280_by_720(game, least):
    rules = usual_rules(game)
    room = Room.of(1280, 720, tallied=rules.counts_ends)
    lines = [m.hand.line for seed in range(40) for m in random_play(rules, seed) if m.turn is None]
    sizes = sorted(layouts.snake_in(room, line, rules).spots()[line.lead.tile].size for line in lines)
    print(
        f"{game}: {sizes[0]:.1f} px at least, {sizes[len(sizes) // 2]:.1f} as a rule, in {len(sizes)} hands"
    )
    assert sizes[0] >= least


def test_a_line_of_nearly_all_55_stays_readable_at_1280_by_720():
    lines = [growing_line(seed, share, highest=9)[-1] for seed in range(20) for share in (0, 0.5, 1)]
    smallest = min(snake_in(Room.of(1280, 720), line).spots()[line.lead.tile].size for line in lines)
    print(f"{smallest:.1f} px")
    assert smallest >= 22


@given(growing_lines, rooms)
def test_growth_never_rearranges_the_line(lines, room):
    def shape(line):
        spots = snake_in(room, line).spots()
        lead = spots[line.lead.tile]
        return {
            tile: (round((s.x - lead.x) / s.size, 3), round((s.y - lead.y) / s.size, 3), s.angle)
            for tile, s in spots.items()
        }

    final = shape(lines[-1])
    assert all(shape(line).items() <= final.items() for line in lines)


@pytest.mark.parametrize("size", SIZES)
def test_in_real_play_hardly_any_lay_moves_the_line(size):
    room, lays, moved = Room.of(*size), 0, 0
    for before, after in pairwise(match.hand for seed in range(10) for match in random_play(2, seed)):
        if before.line and after.line and before.line != after.line:
            lays += 1
            moved += (
                not snake_in(room, before.line).spots().items() <= snake_in(room, after.line).spots().items()
            )
    print(f"{size}: {moved} of {lays} lays")
    assert moved / lays < 0.02


@pytest.mark.parametrize("size", SIZES)
def test_a_line_of_28_stays_readable(size):
    room = Room.of(*size)
    lines = [growing_line(seed, share)[-1] for seed in range(20) for share in (0, 0.5, 1)]
    smallest = min(spot.size for line in lines for spot in snake_in(room, line).spots().values())
    print(f"{size}: {smallest:.1f} px")
    assert smallest >= 20 * room.scale


@pytest.mark.parametrize("size", SIZES)
def test_a_hand_of_21_stays_readable_and_easy_to_tap(size):
    match = load(HAND_OF_21)
    room = Room.of(*size)
    hand = Layout(View.of(match, 0), room, 0, Sorting.NUMBER).hand
    assert min(hand.cell) >= TARGET
    assert hand.spots[0].size >= 26 * room.scale
    assert len({spot.y for spot in hand.spots}) <= 2


def test_large_text_does_not_shrink_a_short_line():
    line = growing_line(1, 0.5)[2]
    sizes = [snake_in(Room.of(800, 600, zoom=zoom), line).spots()[line.lead.tile].size for zoom in (1, 2)]
    assert sizes[1] > 1.5 * sizes[0]


@settings(max_examples=200)
@given(positions(), rooms)
def test_every_tile_has_a_place_of_its_own(match, room):
    layout = Layout(View.of(match, 0), room, 0, Sorting.NUMBER)
    areas = {0: room.hand, Pile.LINE: room.line, Pile.BONEYARD: room.boneyard, **layout.racks}
    tiles = layout.tiles()
    assert len(tiles) == len(match.rules.tiles)
    assert all(inside(rack, room.rivals) for rack in layout.racks.values())
    assert all(inside(placed.spot.rect, areas[placed.owner]) for placed in tiles)
    assert not any(overlap(a.spot.rect, b.spot.rect) for a, b in combinations(tiles, 2))


@settings(max_examples=15)
@given(st.integers(2, 4) | any_rules, st.integers())
def test_a_move_carries_one_item_to_a_new_owner_and_no_face_changes(rules, seed):
    items = []
    for match in random_play(rules, seed):
        layout = Layout(View.of(match, 0).before_showdown(), Room.of(800, 600), 0, Sorting.NUMBER)
        before, items = items, follow(items, layout.tiles())
        if match.hand.history:
            pairs = list(zip(before, items, strict=True))
            assert sum(a.owner != b.owner for a, b in pairs) == (
                match.hand.history[-1].move is not Stuck.PASS
            )
            assert all(a.tile == b.tile for a, b in pairs if a.tile)


@pytest.mark.parametrize("size", [(768, 440), (600, 560), (853, 453), (960, 540)])
@pytest.mark.parametrize("couch", [False, True])
def test_the_smallest_windows_hold_the_whole_table_at_full_size(size, couch):
    room = Room.of(*size, couch=couch)
    assert all(inside(part, Rect(0, 0, *size)) for part in room if isinstance(part, Rect))
    assert min(Layout(View.of(load(HAND_OF_21), 0), room, 0, Sorting.NUMBER).hand.cell) >= TARGET
