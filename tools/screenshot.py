"""Takes the README's picture from the real game. It needs a display."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from dominoes_qt.app import App
from dominoes_qt.flags import parse_flags

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "table.png"
SEED, PRESSES = 15, 72


def main() -> None:
    qt = QGuiApplication(sys.argv)
    with TemporaryDirectory() as data:
        app = App(parse_flags(["--data-dir", data, "--table=machine", "--pace=instant", f"--seed={SEED}"]))
        app.window.resize(1280, 800)
        app.window.requestActivate()
        QTest.qWaitForWindowActive(app.window)
        for _ in range(PRESSES):
            QTest.keyClick(app.window, Qt.Key.Key_Space)
        QTest.qWait(300)
        app.window.grabWindow().save(str(PICTURE))
        app.close()
    qt.quit()


if __name__ == "__main__":
    main()
