"""The notices that a bundle must carry, gathered from the packages that go into it."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from product import HERE, ROOT

PACKAGES = (
    "PySide6-Essentials",
    "PySDL2",
    "pysdl2-dll",
    "numpy",
    "platformdirs",
    "segno",
    "websockets",
    "msgspec",
    "PyNaCl",
    "cffi",
    "pyinstaller",
)
LICENCE_FILE = re.compile(r"dist-info/(licenses/|LICEN|COPYING)(?!libs/SDL2_(image|ttf|gfx))")


def gathered(system_libraries: Iterable[str]) -> str:
    """`system_libraries` are the paths of those that were taken from the system."""
    versions = [f"{name} {distribution(name).version}" for name in PACKAGES]
    parts = [
        (ROOT / "resources" / "notices.txt").read_text("utf-8"),
        "\n".join(["Built with", f"Python {sys.version.split()[0]}", *versions]),
    ]
    for title, path in [*_licences(), *_of_debian(system_libraries)]:
        parts.append(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{path.read_text('utf-8', errors='replace')}")
    return "\n\n".join(parts)


def _licences() -> Iterator[tuple[str, Path]]:
    yield "Dominoes", ROOT / "LICENSE"
    # Qt's wheels come without these.
    yield from ((f"Qt: {path.stem}", path) for path in sorted((HERE / "licences").iterdir()))
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    yield "Python", next(path for place in places for path in place.glob("LICENSE*.txt"))
    for name in PACKAGES:
        for file in distribution(name).files or ():
            if LICENCE_FILE.search(file.as_posix()):
                yield f"{name}: {file.as_posix().partition('dist-info/')[2]}", Path(file.locate())


def _of_debian(libraries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    for library in sorted(libraries):
        # Debian names a package after its file: libffi.so.8 is in libffi8, and libkrb5.so.3 in libkrb5-3.
        stem, _, version = Path(library).name.replace("_", "-").partition(".so.")
        package = f"{stem}{'-' * stem[-1].isdigit()}{version}"
        if (path := Path("/usr/share/doc") / package / "copyright").is_file():
            yield package, path
