"""Resident memory after 1,000 matches through the real window, against that after 20. Linux only."""

import os
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest

from harness import start_game
from probes import resident_mib

WARM_UP, MATCHES = 20, 1000


def main() -> None:
    # A frame after every press would double the time taken.
    os.environ["QT_QPA_UPDATE_IDLE_TIME"] = "50"
    with TemporaryDirectory() as data_dir:
        qt, app = start_game(data_dir)
        sizes: list[float] = []
        while len(sizes) < MATCHES:
            QTest.keyClick(app.window, Qt.Key.Key_Space)
            qt.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            qt.processEvents()
            if app.scene.property("phase") == "finished":
                sizes.append(resident_mib(os.getpid()))
        app.close()
    for played in (WARM_UP, *range(100, MATCHES + 1, 100)):
        size = sizes[played - 1]
        print(f"after {played} matches: {size:.1f} MiB, {size / sizes[WARM_UP - 1]:.3f}x")


if __name__ == "__main__":
    main()
