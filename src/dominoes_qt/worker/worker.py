"""Runs slow jobs in a process of their own. A thread would hold Python's lock, and the window would stall."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QProcess, QSignalBlocker, QTimer, Signal, Slot

from . import process

TRIES = 3
PATIENCE_MS = 30_000

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    topic: str
    line: bytes
    answered: Callable[[Any], None]
    tries: int = 0


def command() -> list[str]:
    frozen = getattr(sys, "frozen", False)
    return [sys.executable, process.FLAG] if frozen else [sys.executable, "-P", "-m", process.__name__]


class Worker(QObject):
    gaveUp = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._note_state)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._process.kill)
        # QProcess cannot be started again from inside its own signal.
        self._recovery = QTimer(self, singleShot=True, interval=0)
        self._recovery.timeout.connect(self._recover)
        self._waiting: dict[str, Job] = {}
        self._job: Job | None = None
        self._allowed = False

    @property
    def process_id(self) -> int:
        return self._process.processId()

    def ask(
        self, topic: str, answered: Callable[[Any], None], work: Callable[..., object], *arguments: object
    ) -> None:
        """`answered` gets the result, or None if there is none to be had. One job waits for each topic."""
        self._waiting[topic] = Job(topic, process.packed((work, arguments)), answered)
        self._next()

    def cancel(self, topic: str) -> None:
        self._waiting.pop(topic, None)
        if self._job and self._job.topic == topic:
            self._break_off()
            self._next()

    def start(self) -> None:
        """Jobs wait for this, so that none competes with the first frame."""
        self._allowed = True
        self._next()

    def stop(self) -> None:
        self._allowed = False
        self._break_off()

    def _break_off(self) -> None:
        self._job = None
        # Whatever it says as it goes answers nothing.
        with QSignalBlocker(self._process):
            self._process.kill()
            self._process.waitForFinished()
        self._process.close()
        self._patience.stop()
        self._recovery.stop()

    def _next(self) -> None:
        if self._allowed and self._job is None and self._waiting:
            self._job = self._waiting.pop(next(iter(self._waiting)))
            self._send(self._job)

    def _send(self, job: Job) -> None:
        job.tries += 1
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._recovery.stop()
            program, *arguments = command()
            self._process.start(program, arguments)
        if self._process.isWritable():
            self._process.write(job.line)
        self._patience.start()

    def _finish(self, answer: object) -> None:
        self._patience.stop()
        job, self._job = self._job, None
        if job:
            job.answered(answer)
        self._next()

    @Slot()
    def _read(self) -> None:
        if self._process.canReadLine():
            self._finish(process.unpacked(bytes(self._process.readLine().data())))

    @Slot()
    def _note_state(self) -> None:
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._recovery.start()

    @Slot()
    def _recover(self) -> None:
        last_words = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        log.info("The thinking process ended: %s %s", self._process.errorString(), last_words[-2000:])
        if self._job and self._job.tries < TRIES:
            self._send(self._job)
        elif self._job:
            log.warning("The thinking process could not answer: %s", last_words[-300:])
            self.gaveUp.emit()
            self._finish(None)
