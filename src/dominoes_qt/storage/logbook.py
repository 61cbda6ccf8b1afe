"""The log: a size-capped file, and its last lines for the problem report."""

import logging
from collections import deque
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

MAX_BYTES = 200_000
RECENT_LINES = 40

PACKAGE_LOG = logging.getLogger("dominoes_qt")


class QuietFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk has its one warning already."""


class Logbook(logging.Handler):
    """Takes the package's log until it is closed. With no file, the report still has this run's lines."""

    def __init__(self, path: Path | None) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        self.recent: deque[str] = deque(maxlen=RECENT_LINES)
        self._file: logging.Handler = logging.NullHandler()
        with suppress(OSError):
            if path:
                self._file = QuietFile(path, "a", MAX_BYTES, 1, "utf-8", errors="replace")
                self._file.setFormatter(self.formatter)
                self.recent.extend(path.read_text("utf-8", errors="replace").splitlines())
        PACKAGE_LOG.addHandler(self)
        PACKAGE_LOG.setLevel(logging.INFO)

    def emit(self, record: logging.LogRecord) -> None:
        self.recent.extend(self.format(record).splitlines())
        self._file.handle(record)

    def close(self) -> None:
        PACKAGE_LOG.removeHandler(self)
        with suppress(OSError):
            self._file.close()
        super().close()
