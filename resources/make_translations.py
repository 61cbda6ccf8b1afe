"""Brings translations/*.ts up to date with the source, and compiles each to the .qm that the game loads.

Translate in between, with `pyside6-linguist`, and run this again. English has only its plurals.
"""

import subprocess
import sysconfig
from pathlib import Path

from dominoes_qt.storage.choices import LANGUAGES

HERE = Path(__file__).resolve().parent
SOURCES = sorted([*(HERE.parent / "src").rglob("*.py"), *(HERE.parent / "qml").rglob("*.qml")])


def make(folder: Path) -> None:
    for code in LANGUAGES:
        source = folder / f"{code}.ts"
        how = ["-locations", "none", "-no-obsolete", "-target-language", code]
        _run("lupdate", *how, *(["-pluralonly"] if code == "en" else []), *SOURCES, "-ts", source)
        _run("lrelease", source, "-qm", source.with_suffix(".qm"))


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run(
        [Path(sysconfig.get_path("scripts"), f"pyside6-{tool}"), "-silent", *arguments], check=True
    )


if __name__ == "__main__":
    make(HERE / "translations")
