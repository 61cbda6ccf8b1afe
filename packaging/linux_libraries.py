"""The system libraries that Qt's window needs on Linux, and how to get the missing ones."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    """One thing, by the name that each family of distributions installs it under."""

    debian: str
    arch: str
    rpm: str


def _library(soname: str, debian: str, arch: str) -> tuple[str, Need]:
    return soname, Need(debian, arch, f"{soname}()(64bit)")


LIBRARIES = dict(
    [
        _library("libEGL.so.1", "libegl1", "libglvnd"),
        _library("libGL.so.1", "libgl1", "libglvnd"),
        _library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
        _library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
        _library("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5"),
        _library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
        _library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
        _library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
        _library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
        _library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
        _library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
        _library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
        _library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
        _library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
        _library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
        _library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
        _library("libwayland-egl.so.1", "libwayland-egl1", "wayland"),
        _library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    ]
)
FONT = Need("fonts-dejavu-core", "ttf-dejavu", "font(dejavusans)")
VENV = Need("python3-venv", "python", "python3-pip")
FONT_FOLDERS = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"))

# Each package manager: the family of names that it takes, and its commands, of which the last installs.
MANAGERS = {
    "apt-get": ("debian", ["apt-get update", "apt-get install -y"]),
    "dnf": ("rpm", ["dnf install -y"]),
    "zypper": ("rpm", ["zypper install -y"]),
    "pacman": ("arch", ["pacman -S --needed --noconfirm"]),
}


def missing() -> dict[str, Need]:
    needs = {soname: need for soname, need in LIBRARIES.items() if not _loads(soname)}
    if not any(font for folder in FONT_FOLDERS for font in folder.rglob("*.[ot]t[fc]")):
        needs["a font"] = FONT
    if importlib.util.find_spec("ensurepip") is None:
        needs["Python's venv module"] = VENV
    return needs


def install_line(manager: str, needs: list[Need], *, as_root: bool) -> str:
    family, commands = MANAGERS[manager]
    packages = shlex.join(dict.fromkeys(getattr(need, family) for need in needs))
    return " && ".join(command if as_root else f"sudo {command}" for command in commands) + f" {packages}"


def provide(needs: dict[str, Need], *, as_root: bool) -> None:
    """Install as root, or after asking. Otherwise stop with the line to paste."""
    manager = next(filter(shutil.which, MANAGERS), None)
    if manager is None:
        sys.exit(f"Dominoes needs these from your system's packages: {', '.join(needs)}")
    line = install_line(manager, list(needs.values()), as_root=as_root)
    if as_root or _agrees(line):
        print(f"Installing system libraries: {line}", flush=True)
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(line, shell=True, env=unattended, check=False).returncode == 0:
            return
    sys.exit(f"Dominoes needs some system libraries. Paste this line, then try again:\n\n{line}\n")


def _agrees(line: str) -> bool:
    if not (sys.stdin.isatty() and shutil.which("sudo")):
        return False
    try:
        answer = input(f"Dominoes needs some system libraries:\n\n{line}\n\nRun that now? [y/N] ")
    except EOFError:
        return False
    return answer.strip().lower() in ("y", "yes")


def _loads(soname: str) -> bool:
    try:
        ctypes.CDLL(soname)
    except OSError:
        return False
    return True


def main() -> None:
    if sys.platform == "linux" and (needs := missing()):
        provide(needs, as_root=os.geteuid() == 0)


if __name__ == "__main__":
    main()
