"""Memory after 1,000 matches through the real window, against that after 20. Linux only.

It counts only the process's own pages. The rest are Qt's code, which the system may take back at any time.
"""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest

from harness import start_game

WARM_UP, MATCHES = 20, 1000


def own_mib() -> float:
    (kib,) = re.findall(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kib) / 1024


def main() -> None:
    # A frame after every press would only add to the time taken.
    os.environ["QT_QPA_UPDATE_IDLE_TIME"] = "50"
    with TemporaryDirectory() as data_dir:
        qt, app = start_game(data_dir)
        sizes: list[float] = []
        while len(sizes) < MATCHES:
            QTest.keyClick(app.window, Qt.Key.Key_Space)
            qt.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            qt.processEvents()
            if app.scene.property("phase") == "finished":
                sizes.append(size := own_mib())
                if len(sizes) == WARM_UP or len(sizes) % 100 == 0:
                    ratio = size / sizes[WARM_UP - 1]
                    print(f"after {len(sizes)} matches: {size:.1f} MiB, {ratio:.3f}x", flush=True)
        app.close()


if __name__ == "__main__":
    main()
