import getpass
import logging
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QRect

from dominoes_qt import bots
from dominoes_qt.app import faults
from dominoes_qt.platform.window import fitted
from dominoes_qt.storage import logbook
from matches import ONE_END_EACH

LAPTOP, MONITOR = QRect(0, 0, 1366, 768), QRect(1366, 0, 1920, 1080)


@pytest.mark.qt_no_exception_capture
@pytest.mark.qt_log_ignore(".*a fault in.*", extend=True)
def test_an_unexpected_error_is_logged_leaves_the_save_good_and_offers_an_anonymous_report(
    launch, monkeypatch
):
    def broken(*_):
        raise RuntimeError(f"a fault in {Path.home() / 'games'}, run by {getpass.getuser()}")

    player = launch(record=ONE_END_EACH | {"seats": [{"name": "Zoë"}, {"machine": "normal"}]})
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    faults.catch_errors(player.app.notices.unexpected_error)
    with monkeypatch.context() as patch:
        patch.setattr(bots, "choose", broken)
        player.press("Space")
    assert "Something went wrong" in player.texts()
    assert "RuntimeError: a fault" in (player.data_dir / "log.txt").read_text(encoding="utf-8")
    assert player.moves() == ["6-6", "6-2 R", "6-1 L"]

    player.tap("See the report")
    player.tap("Save")
    report = next(player.data_dir.glob("dominoes-report-*")).read_text(encoding="utf-8")
    assert "run by [user]" in report
    assert not [secret for secret in (str(Path.home()), getpass.getuser(), "Zoë") if secret in report]
    player.press("Escape")
    assert (len(player.moves()), player.phase) == (4, "turn")


def test_the_log_is_capped(launch):
    player = launch()
    for _ in range(1000):
        logging.getLogger("dominoes_qt").info("x" * 1000)
    assert sum(path.stat().st_size for path in player.data_dir.glob("log.txt*")) <= 2 * logbook.MAX_BYTES


def test_the_window_comes_back_where_it_was_even_after_full_screen(launch):
    player = launch("--table", "2")
    player.window.setGeometry(200, 120, 900, 700)
    player.settle()
    launch("--table", "2", size=None).press("F11")
    player = launch("--table", "2", size=None)
    player.press("F11")
    assert player.window.geometry() == QRect(200, 120, 900, 700)


@pytest.mark.parametrize(
    ("stored", "screens", "expected"),
    [
        ([1500, 100, 1280, 800], [LAPTOP, MONITOR], QRect(1500, 100, 1280, 800)),
        ([1500, 100, 1280, 800], [LAPTOP], QRect(43, 32, 1280, 736)),
        ([-700, -50, 800, 600], [LAPTOP], QRect(0, 32, 800, 600)),
        ([0, 40, 5, 5], [LAPTOP], QRect(0, 40, 600, 440)),
        # 1280x800 at 150%, less a task bar.
        (None, [QRect(0, 0, 853, 485)], QRect(26, 39, 802, 440)),
        ([0, 0, 10**30, "x"], [MONITOR], QRect(1686, 156, 1280, 800)),
    ],
)
def test_the_window_is_put_on_a_screen_that_exists(stored, screens, expected):
    assert fitted(stored, screens) == expected


def test_a_picture_that_cannot_be_painted_is_a_fault_and_no_crash(launch, qtbot, qtlog):
    player = launch("--table", "machine")
    with qtbot.captureExceptions() as raised, qtlog.disabled():
        player.items("portrait")[0].setProperty("side", 99)
        player.settle()
    assert [kind for kind, _, _ in raised] == [TypeError]
