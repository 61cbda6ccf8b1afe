"""Every screen, measured as it is drawn: what is clipped, how large the text is, and its contrast."""

from itertools import combinations, islice, product
from typing import NamedTuple

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtQml import QQmlExpression, qmlContext

from colours import contrast
from dominoes_qt.app.selftest.driver import shown_within
from matches import (
    ONE_END_EACH,
)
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
    items = player.items("answer") or (
        list(shown_within(over[0])) if over else player.shown("item instanceof Text")
    )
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
        *(
            pytest.param(*case, marks=pytest.mark.thorough)
            for case in product([(800, 600), (620, 1000)], [100, 200], ["es", "pt_BR"])
        ),
        ((768, 440), 100, "es"),
        ((600, 440), 200, "pt_BR"),
    ],
    ids=lambda value: "x".join(map(str, value)) if isinstance(value, tuple) else None,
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
        at_seats = [words for words in every if words.item.parentItem().objectName() == "seat"]
        for tile in (
            player.items("tile") if player.focus == "playArea" and not player.items("matchOver") else ()
        ):
            area = tile.mapRectToScene(tile.boundingRect()).adjusted(3, 3, -3, -3)
            assert not [words.text for words in at_seats if words.rect.intersects(area)]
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
            # A scrolling view has a line along each cut edge, over the text and not behind it.
            rect = rect.intersected(words.scrolls.adjusted(0, 2, 0, -2)) if words.scrolls else rect
            for across in (0.1, 0.3, 0.5, 0.7, 0.9) if not rect.isEmpty() else ():
                pixel = behind.pixelColor(int(rect.left() + across * rect.width()), int(rect.center().y()))
                ratios.append((contrast(words.item.property("color"), pixel), words.text))
    print(f"{theme}: lowest contrast {min(ratios)[0]:.1f}")
    assert min(ratios)[0] >= least, min(ratios)
