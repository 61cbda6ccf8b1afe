"""`dominoes-qt`: read the flags, and only then load Qt."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import __version__
from .choices import PACES, TABS


@dataclass(frozen=True, slots=True)
class Flags:
    file: Path | None
    table: str | None
    fullscreen: bool
    pace: str | None
    data_dir: Path | None
    seed: int | None


def parse_flags(argv: Sequence[str] | None) -> Flags:
    parser = argparse.ArgumentParser(
        prog="dominoes-qt", description="Draw dominoes to 100, against the machine or round one screen."
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a match record to play on from")
    add("--table", choices=TABS, help="skip the title and start on that tab")
    add("--fullscreen", action="store_true", help="start full screen")
    add("--pace", choices=list(PACES), help="speed of the tiles and the machine, for this run")
    add("--data-dir", type=Path, metavar="DIR", help="keep settings, matches and scores in DIR")
    add("--seed", type=int, metavar="N", help="repeatable deals and machine moves")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return Flags(**vars(parser.parse_args(argv)))


def main(argv: Sequence[str] | None = None) -> int:
    flags = parse_flags(argv)
    from .app import run

    return run(flags)
