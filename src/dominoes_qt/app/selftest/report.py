"""Runs the checks on a window of their own, with a scratch folder, and prints what they found."""

import logging
import os
import sys
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from dominoes_qt import __version__
from dominoes_qt.app import faults
from dominoes_qt.app.flags import Flags
from dominoes_qt.app.shell import Shell
from dominoes_qt.app.start import start_qml


def run() -> int:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    faults.log_warnings()
    warnings = BufferingHandler(sys.maxsize)
    warnings.setLevel(logging.WARNING)
    faults.log.addHandler(warnings)
    faults.catch_errors(lambda: None)
    print(f"Dominoes {__version__}", flush=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        failed = _check(Flags(pace="instant", data_dir=Path(scratch), seed=1, language="en"))
    for record in warnings.buffer:
        # Qt also warns of what a display or a graphics driver lacks, and then does without it.
        if record.name != faults.qt_log.name or ".qml" in record.getMessage():
            failed += 1
            print(f"FAULT  warning: {warnings.format(record)}")
    print(f"Faults: {failed}." if failed else "No fault was found.", flush=True)
    return 1 if failed else 0


def _check(flags: Flags) -> int:
    try:
        # In the order of a real launch, where the game's types are made after the first QML is loaded.
        shell = Shell(flags, start_qml())
        from dominoes_qt.app.wiring import App

        from .checks import CHECKS
        from .driver import Driver

        driver = Driver(App(flags, shell))
    except RuntimeError as error:
        print(f"FAULT  window: {error}")
        return 1
    try:
        for check in CHECKS:
            name = check.__name__.replace("_", " ")
            print(f"ok     {name}: {check(driver)}", flush=True)
    except Exception as error:
        # Each check builds on those before it, so the rest would only fail too.
        print(f"FAULT  {name}: {error}", flush=True)
        return 1
    finally:
        driver.app.close()
    return 0
