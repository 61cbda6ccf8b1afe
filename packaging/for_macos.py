"""The frozen game as a .dmg. It is signed and notarised if the environment holds the credentials."""

import os
import shutil
import subprocess
from pathlib import Path

from product import COMMAND, COPYRIGHT, HERE, NAME, NOTICES, VERSION, download

ENTITLEMENTS = HERE / "macos" / "entitlements.plist"
INFO_PLIST = {
    "CFBundleName": NAME,
    "CFBundleDisplayName": NAME,
    "CFBundleVersion": VERSION,
    "NSHumanReadableCopyright": COPYRIGHT,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "14.0",
    "GCSupportsControllerUserInteraction": True,
    "NSDocumentsFolderUsageDescription": "Matches are exported to Documents, and opened from there.",
    # PyInstaller would take these three from the console program, and leave the game with no window.
    "CFBundleExecutable": COMMAND,
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
}
NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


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
