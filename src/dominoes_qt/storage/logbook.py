"""The log: a size-capped file, and its last lines for the problem report."""

import logging
from collections import deque
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

MAX_BYTES = 200_000
RECENT_LINES = 40


class Logbook(logging.Handler):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        self.recent: deque[str] = deque(maxlen=RECENT_LINES)
        self._file: logging.Handler = logging.NullHandler()
        # With nowhere to write, the report still has this run's lines.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = RotatingFileHandler(path, "a", MAX_BYTES, 1, "utf-8", errors="replace")
            self._file.setFormatter(self.formatter)
            self.recent.extend(path.read_text("utf-8", errors="replace").splitlines())

    def emit(self, record: logging.LogRecord) -> None:
        self.recent.extend(self.format(record).splitlines())
        self._file.handle(record)

    def close(self) -> None:
        self._file.close()
        super().close()
