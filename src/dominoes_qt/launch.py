"""`dominoes-qt`: read the flags, and only then load Qt."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import __version__
from .choices import PACES, TABS

PARENT_PROCESS = -1


@dataclass(frozen=True, slots=True)
class Flags:
    file: Path | None = None
    table: str | None = None
    fullscreen: bool = False
    pace: str | None = None
    data_dir: Path | None = None
    seed: int | None = None
    self_test: bool = False


def parse_flags(argv: Sequence[str] | None) -> Flags:
    parser = argparse.ArgumentParser(
        prog="dominoes-qt", description="Five games of dominoes, against the machine or round one screen."
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a match record to play on from")
    add("--table", choices=TABS, help="skip the title and start on that tab")
    add("--fullscreen", action="store_true", help="start full screen")
    add("--pace", choices=list(PACES), help="speed of the tiles and the machine, for this run")
    add("--data-dir", type=Path, metavar="DIR", help="keep settings, matches and scores in DIR")
    add("--seed", type=int, metavar="N", help="repeatable deals and machine moves")
    add("--self-test", action="store_true", help="check that every part works here, and exit")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return Flags(**vars(parser.parse_args(argv)))


def main(argv: Sequence[str] | None = None) -> int:
    _borrow_the_console()
    flags = parse_flags(argv)
    if flags.self_test:
        from .selftest import report

        return report.run()
    from .app import run

    return run(flags)


def _borrow_the_console() -> None:
    """On Windows the game has no console of its own, but can answer in one that started it."""
    if sys.platform == "win32" and sys.stdout is None:
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS):
            sys.stdout = sys.stderr = Path("CONOUT$").open("w", encoding="utf-8")  # noqa: SIM115
