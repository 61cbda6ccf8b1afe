"""The frozen game as a .dmg. It is signed and notarised if the environment holds the credentials."""

import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import is_platform_file

from product import COMMAND, COPYRIGHT, HERE, NAME, NOTICES, VERSION, download

ENTITLEMENTS = HERE / "macos" / "entitlements.plist"
INFO_PLIST: dict[str, object] = {
    "CFBundleName": NAME,
    "CFBundleDisplayName": NAME,
    "CFBundleVersion": VERSION,
    "NSHumanReadableCopyright": COPYRIGHT,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "GCSupportsControllerUserInteraction": True,
    "NSDocumentsFolderUsageDescription": "Matches are exported to Documents, and opened from there.",
    # PyInstaller would take these three from the console program, and leave the game with no window.
    "CFBundleExecutable": COMMAND,
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "To play with friends on their phones and computers.",
}
NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}

NEWEST_NEEDED = (15, 0)
"""The download must run on this macOS."""


def info_plist(files: Iterable[str | Path]) -> dict[str, object]:
    """It claims no older a macOS than every binary among `files` allows."""
    needed, neediest = max((version, str(file)) for file in files for version in _oldest_systems(file))
    name = ".".join(map(str, needed))
    if needed > NEWEST_NEEDED:
        raise SystemExit(f"{neediest} needs macOS {name}, but the download must run on {NEWEST_NEEDED[0]}.")
    return INFO_PLIST | {"LSMinimumSystemVersion": name}


def _oldest_systems(file: str | Path) -> Iterator[tuple[int, int]]:
    """One for each processor that it is built for; none if it is no binary."""
    headers = (
        MachO(str(file), allow_unknown_load_commands=True).headers if is_platform_file(str(file)) else ()
    )
    for load, command, _ in (command for header in headers for command in header.commands):
        if load.cmd in (LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX):
            version = command.minos if load.cmd == LC_BUILD_VERSION else command.version
            yield version >> 16, version >> 8 & 0xFF


def identity() -> str | None:
    return os.environ.get("APPLE_SIGNING_IDENTITY") or None


def wrap(frozen: Path) -> list[Path]:
    image, contents, app = download("macos", ".dmg"), frozen / "dmg", f"{NAME}.app"
    shutil.rmtree(contents, ignore_errors=True)
    shutil.copytree(frozen / app, contents / app, symlinks=True)
    shutil.copy(frozen / app / "Contents" / "Resources" / NOTICES, contents)
    (contents / "Applications").symlink_to("/Applications")
    _run("hdiutil", "create", "-volname", NAME, "-srcfolder", contents, "-format", "ULMO", "-ov", image)
    credentials = {flag: os.environ.get(name, "") for flag, name in NOTARY.items()}
    if signer := identity():
        _run("codesign", "--verify", "--deep", "--strict", contents / app)
        _run("codesign", "--sign", signer, "--timestamp", image)
    if signer and all(credentials.values()):
        _run("xcrun", "notarytool", "submit", image, "--wait", *sum(credentials.items(), ()))
        # This fails unless Apple has accepted it.
        _run("xcrun", "stapler", "staple", image)
    else:
        print(f"Not notarised. That takes APPLE_SIGNING_IDENTITY, {', '.join(NOTARY.values())}.")
    return [image]


def _run(*command: str | Path) -> None:
    # Python's own error would print the command, and the password in it.
    if subprocess.run(command, check=False).returncode:
        raise SystemExit(f"{command[0]} {command[1]} failed.")
