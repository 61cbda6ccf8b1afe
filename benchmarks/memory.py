"""Resident memory after 200 matches through the real window, against that after the first 20. Linux only."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest

from harness import start_game

WARM_UP, MATCHES = 20, 200


def resident_mib() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main() -> None:
    with TemporaryDirectory() as data_dir:
        qt, app = start_game(data_dir)
        sizes: list[float] = []
        while len(sizes) < MATCHES:
            QTest.keyClick(app.window, Qt.Key.Key_Space)
            qt.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            qt.processEvents()
            if app.scene.property("phase") == "finished":
                sizes.append(resident_mib())
        app.close()
    for played in range(WARM_UP, MATCHES + 1, WARM_UP):
        size = sizes[played - 1]
        print(f"after {played} matches: {size:.1f} MiB, {size / sizes[WARM_UP - 1]:.3f}x")


if __name__ == "__main__":
    main()
