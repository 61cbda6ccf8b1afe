"""The frozen game as a tarball that runs from any folder and, on Debian and its kin, as a .deb."""

import gzip
import os
import shutil
import subprocess
import time
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from PIL import Image

from product import APP_ID, AUTHORS, COMMAND, DIST, HERE, ICON, NOTICES, ROOT, VERSION, download, filled_in

TEMPLATES = HERE / "linux"
ICON_SIZES = (16, 32, 48, 64, 128, 256, 512)


def wrap(frozen: Path) -> list[Path]:
    tarball = download("linux", ".tar.xz")
    pack = ["tar", "--create", "--use-compress-program=xz -T0", "--owner=0", "--group=0", "--file"]
    subprocess.run([*pack, tarball, "-C", frozen, COMMAND], check=True)
    root = installed(frozen)
    shutil.rmtree(root.parent, ignore_errors=True)
    lay_out(frozen / COMMAND, root)
    if shutil.which("dpkg-shlibdeps") is None:
        print("No .deb was made. That takes Debian or Ubuntu, with dpkg-dev installed.")
        return [tarball]
    return [tarball, _deb(root.parent, root)]


def installed(frozen: Path) -> Path:
    """Where the files are laid out for the .deb, and for the Flatpak manifest."""
    return frozen / "installed" / COMMAND


def lay_out(bundle: Path, root: Path) -> None:
    """The files as they are to be installed, below `root`."""
    usr, share = root / "usr", root / "usr" / "share"
    shutil.copytree(bundle, usr / "lib" / COMMAND, symlinks=True)
    for name in (COMMAND, f"{COMMAND}-cli"):
        _new(usr / "bin" / name).symlink_to(f"../lib/{COMMAND}/{name}")
    today = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
    for template, place in (("entry.desktop", "applications"), ("about.metainfo.xml", "metainfo")):
        text = filled_in(TEMPLATES / template, date=today.date())
        _new(share / place / f"{APP_ID}.{template.partition('.')[2]}").write_text(text, "utf-8")
    for size in ICON_SIZES:
        icon = Image.open(ICON).resize((size, size), Image.Resampling.LANCZOS)
        icon.save(_new(share / "icons" / "hicolor" / f"{size}x{size}" / "apps" / f"{APP_ID}.png"))
    about = f"{(ROOT / 'LICENSE').read_text('utf-8')}\nFor the libraries, see /usr/lib/{COMMAND}/{NOTICES}.\n"
    _new(share / "doc" / COMMAND / "copyright").write_text(about, "utf-8")
    changes = f"{COMMAND} ({VERSION}) stable; urgency=low\n\n  * Version {VERSION}.\n\n"
    changes += f" -- {_maintainer()}  {format_datetime(today)}\n"
    (share / "doc" / COMMAND / "changelog.gz").write_bytes(gzip.compress(changes.encode(), mtime=0))


def _deb(work: Path, root: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    size = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    control = _new(root / "DEBIAN" / "control")
    facts = {"architecture": architecture, "size": size, "maintainer": _maintainer()}
    control.write_text(filled_in(TEMPLATES / "control", depends=_depends(work, root), **facts), "utf-8")
    # Whatever the builder's umask, every player must be able to read it.
    for path in (path for path in (root, *root.rglob("*")) if not path.is_symlink()):
        path.chmod(0o755 if path.is_dir() or path.name.removesuffix("-cli") == COMMAND else 0o644)
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--build", "--root-owner-group", "-Zxz", root, deb], check=True)
    return deb


def _depends(work: Path, root: Path) -> str:
    """Debian's own tool reads them from the binaries. It fails on a library that it cannot find."""
    _new(work / "debian" / "control").write_text(
        f"Source: {COMMAND}\n\nPackage: {COMMAND}\nArchitecture: any\n"
    )
    # Qt loads its GTK plug-in only on a desktop that has GTK.
    files = (path for path in root.rglob("*") if path.is_file() and path.name != "libqgtk3.so")
    binaries = [path for path in files if not path.is_symlink() and _is_elf(path)]
    # SDL's file lacks the name that its mixer asks for. In the game it is found by being loaded already.
    (work / "libSDL2-2.0.so.0").symlink_to(next(root.rglob("libSDL2-2.0.so")))
    own = {f"-l{folder}" for folder in (work, *(path.parent for path in binaries))}
    tool = ["dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *own, *map(str, binaries)]
    return subprocess.check_output(tool, cwd=work, text=True).strip().removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _maintainer() -> str:
    return f"{AUTHORS} <{os.environ.get('DEBEMAIL', 'nobody@dominoes-qt.invalid')}>"


def _new(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
