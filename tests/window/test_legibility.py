"""Every screen, measured as it is drawn: what is clipped, how large the text is, and its contrast."""

from collections import Counter
from itertools import combinations, islice, product
from math import dist
from typing import NamedTuple

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtQml import QQmlExpression, qmlContext

from matches import (
    HAND_OF_21,
    ONE_END_EACH,
    PERSON_AND_MACHINE,
    record,
)
from player import shown_within
from tour import tour

INK = """[
    ({1: leftPadding, 2: width - contentWidth, 4: (width - contentWidth) / 2})[effectiveHorizontalAlignment],
    verticalAlignment === 128 ? (height - contentHeight) / 2
        : verticalAlignment === 64 ? height - contentHeight : topPadding,
    contentWidth, contentHeight, fontInfo.pixelSize
].join()"""


class Words(NamedTuple):
    item: object
    text: str
    rect: QRectF
    size: float
    scrolls: QRectF | None


def words_in_front(player):
    over = [item for item in player.items("matchOver") if item.isEnabled()]
    items = player.items("telling") or (list(shown_within(over[0])) if over else player.items())
    found = []
    for item in items:
        if item.inherits("QQuickText") and item.isEnabled() and item.property("text").strip():
            x, y, width, height, size = map(
                float, QQmlExpression(qmlContext(item), item, INK).evaluate()[0].split(",")
            )
            clip = item.parentItem()
            while clip and not clip.inherits("QQuickFlickable"):
                clip = clip.parentItem()
            view = clip and clip.mapRectToScene(QRectF(0, 0, clip.width(), clip.height()))
            found.append(
                Words(
                    item, item.property("text"), item.mapRectToScene(QRectF(x, y, width, height)), size, view
                )
            )
    assert found
    return found


def visible_part(words):
    return words.rect.intersected(words.scrolls) if words.scrolls else words.rect


@pytest.mark.parametrize(
    ("size", "text_size", "language"),
    [
        *product([(800, 600), (1280, 800), (620, 1000)], [100, 200], ["en"]),
        *product([(800, 600), (620, 1000)], [100, 200], ["es", "pt_BR"]),
    ],
    ids=str,
)
def test_no_text_is_clipped_or_lies_on_other_text(launch, size, text_size, language):
    for player in tour(launch, {"text_size": text_size, "language": language}, size=size):
        every = words_in_front(player)
        for words in every:
            assert not words.item.property("truncated"), words.text
            assert words.rect.width() <= words.item.width() + 1, words.text
            if words.scrolls and not player.items("scoreSheet"):
                assert (
                    words.scrolls.left() <= words.rect.left() < words.rect.right() <= words.scrolls.right()
                ), words.text
            elif not words.scrolls:
                assert QRectF(0, 0, *size).contains(words.rect), words.text
        for tile in (
            player.items("tile") if player.focus == "playArea" and not player.items("matchOver") else ()
        ):
            area = tile.mapRectToScene(tile.boundingRect()).adjusted(3, 3, -3, -3)
            assert not [
                words.text for words in every if words.text.count("\n") and words.rect.intersects(area)
            ]
        for a, b in combinations(every, 2):
            shared = visible_part(a).intersected(visible_part(b))
            # Line boxes hold some air above and below the letters.
            assert shared.width() < 1 or shared.height() < 0.25 * a.size, (a.text, b.text)


def test_text_really_doubles(launch):
    def sizes(text_size):
        player = launch(record=ONE_END_EACH, settings={"text_size": text_size}, size=(1280, 800))
        on_table = next(
            words.size for words in words_in_front(player) if words.item.objectName() == "sentence"
        )
        player.press("F1")
        return on_table, min(words.size for words in words_in_front(player))

    assert sizes(200) == pytest.approx([2 * size for size in sizes(100)], abs=1)


def test_full_screen_at_1080p_has_large_text_and_keeps_clear_of_the_edges(launch):
    safe = QRectF(96, 54, 1728, 972)
    for player in tour(launch, {"fullscreen": True}, size=None):
        assert (player.window.width(), player.window.height()) == (1920, 1080)
        for words in words_in_front(player):
            assert words.size >= 26, words.text
            assert visible_part(words).isEmpty() or safe.contains(visible_part(words)), words.text
        for item in (*player.items("tile"), *player.rings()):
            if item.isEnabled() and not player.game.property("paused"):
                assert safe.contains(item.mapRectToScene(item.boundingRect()))


def linear(colour):
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]


def contrast(one, other):
    dark, light = sorted(0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in map(linear, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(
    ("theme", "tiles", "screens", "least"),
    [
        ("felt", "ivory", None, 4.5),
        ("contrast", "ivory", None, 7),
        ("blue", "porcelain", 15, 4.5),
        ("wine", "maple", 15, 4.5),
        ("slate", "ebony", 15, 4.5),
    ],
)
def test_all_text_stands_out_from_what_is_drawn_behind_it(launch, theme, tiles, screens, least):
    ratios, settings = [], {"theme": theme, "tiles": tiles}
    for player in islice(tour(launch, settings, size=(1280, 800)), screens):
        every = words_in_front(player)
        for words in every:
            words.item.setOpacity(0)
        behind = player.window.grabWindow()
        for words in every:
            words.item.setOpacity(1)
            rect = visible_part(words)
            for across in (0.1, 0.3, 0.5, 0.7, 0.9) if not rect.isEmpty() else ():
                pixel = behind.pixelColor(int(rect.left() + across * rect.width()), int(rect.center().y()))
                ratios.append((contrast(words.item.property("color"), pixel), words.text))
    print(f"{theme}: lowest contrast {min(ratios)[0]:.1f}")
    assert min(ratios)[0] >= least, min(ratios)


def halves_drawn(player):
    """Each number in the hand, with the colours of the pixels on its half of the tile."""
    picture = player.window.grabWindow()
    for item in player.items():
        if item.objectName().startswith("hand "):
            tile = next(child for child in item.childItems() if child.objectName() == "tile")
            area = tile.mapRectToScene(tile.boundingRect())
            side = area.width()
            for name, top in (("first", area.top() + 0.1 * side), ("second", area.top() + 1.06 * side)):
                part = picture.copy(QRectF(area.left() + 0.12 * side, top, 0.76 * side, 0.74 * side).toRect())
                places = product(range(part.width()), range(part.height()))
                yield tile.property(name), [part.pixelColor(*place) for place in places]


def face_and_ink(pixels):
    """The face is most of a half, and the ink is the commonest colour that is nothing like it."""
    face = sorted(pixels, key=QColor.lightness)[len(pixels) // 2]
    marks = Counter(pixel.name() for pixel in pixels if contrast(pixel, face) > 2)
    return face, QColor(marks.most_common(1)[0][0])


@pytest.mark.parametrize(
    ("theme", "tiles", "least"),
    [("contrast", "ivory", 7), *(("felt", tiles, 4.5) for tiles in ("ivory", "porcelain", "maple", "ebony"))],
)
def test_numerals_stand_out_on_raised_and_dimmed_tiles(launch, theme, tiles, least):
    settings = {"theme": theme, "tiles": tiles, "pips": "numerals"}
    player = launch(record=ONE_END_EACH, settings=settings, size=(1280, 800))
    ratios = [contrast(*face_and_ink(pixels)) for _, pixels in halves_drawn(player)]
    assert len(ratios) == 6
    assert min(ratios) >= least


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
TO_XYZ_OVER_WHITE = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]


def lab(rgb, vision):
    for matrix in (VISION[vision], TO_XYZ_OVER_WHITE):
        rgb = [max(0, sum(m * c for m, c in zip(row, rgb, strict=True))) for row in matrix]
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in rgb)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize(("highest", "least"), [(6, 25), (9, 20)])
def test_coloured_pips_stay_apart_for_colour_blind_players(launch, highest, least):
    every_number = record(["9-9 8-7 6-5 4-3 2-1", "1-0 2-0 3-0 4-0 5-0"], seats=PERSON_AND_MACHINE, set=9)
    a_record = HAND_OF_21 if highest == 6 else every_number
    player = launch(record=a_record, settings={"pips": "coloured"}, size=(1920, 1080))
    colours = {number: face_and_ink(pixels)[1] for number, pixels in halves_drawn(player) if number}
    assert len(colours) == highest
    for vision in VISION:
        seen = [lab(linear(colour), vision) for colour in colours.values()]
        assert min(dist(a, b) for a, b in combinations(seen, 2)) > least, vision


def test_with_reduced_motion_a_tile_is_simply_there(launch):
    player = launch(record=ONE_END_EACH, settings={"reduced_motion": True}, pace="slow")
    tile = player.find("hand 6-1")
    player.press_when_heard("Space", settle=False)
    assert (player.phase, tile.y()) == ("moving", tile.property("entry")["y"])


def test_a_cloth_and_a_set_of_tiles_show_as_soon_as_they_are_picked(launch):
    player = launch(record=ONE_END_EACH, size=(1280, 800))
    player.press("P", "Down", "Down", "Down", "Space", "Right", "Right")
    preview, seen = player.find("preview"), set()
    area = preview.mapRectToScene(preview.boundingRect()).toRect()
    for name in ("Green", "Blue", "Wine", "Slate", "Porcelain", "Maple", "Ebony"):
        player.tap(name)
        picture = player.window.grabWindow().copy(area)
        seen.add(bytes(picture.constBits()))
    assert len(seen) == 7
