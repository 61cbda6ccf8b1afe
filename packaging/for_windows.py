"""The frozen game as an installer for one user, made by NSIS."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

from product import AUTHORS, COMMAND, COPYRIGHT, DIST, HERE, ICON, NAME, VERSION

# Windows wants exactly four numbers.
NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]


def version_information(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    facts = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    us_english = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(NUMBERS, NUMBERS),
        [info.StringFileInfo([us_english]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )


def wrap(frozen: Path) -> list[Path]:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if makensis is None:
        sys.exit("The installer is made by NSIS. Install it (winget install NSIS.NSIS), and try again.")
    installer, icon = DIST / f"{COMMAND}-{VERSION}-windows-x64-setup.exe", frozen / "icon.ico"
    DIST.mkdir(exist_ok=True)
    Image.open(ICON).save(icon)
    facts = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "FILES": frozen / COMMAND / "*",
        "ICON": icon,
        "INSTALLER": installer,
    }
    defined = [f"-D{name}={value}" for name, value in facts.items()]
    # NSIS for Windows makes only 32-bit installers, which a 64-bit Wine cannot run.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    subprocess.run(
        [makensis, "-V2", "-WX", f"-XTarget {target}", *defined, HERE / "windows" / "installer.nsi"],
        check=True,
    )
    return [installer]
