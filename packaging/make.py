"""Freeze the game with PyInstaller, then wrap it as this system's download."""

import argparse
import subprocess
import sys

import for_linux
import for_macos
import for_windows
from product import BUILD, HERE

LARGEST_DOWNLOAD = 80_000_000
SYSTEMS = {"linux": for_linux.wrap, "win32": for_windows.wrap, "darwin": for_macos.wrap}


def main() -> None:
    parser = argparse.ArgumentParser(prog="package.py", description=__doc__)
    steps = parser.add_mutually_exclusive_group()
    steps.add_argument("--freeze-only", action="store_true", help="stop at the folder in build/SYSTEM")
    steps.add_argument("--wrap-only", choices=SYSTEMS, help="wrap what was frozen for that system")
    args = parser.parse_args()
    system = args.wrap_only or sys.platform
    if system not in SYSTEMS:
        parser.error(f"there is no package for {system}")
    frozen = BUILD / system
    if not args.wrap_only:
        places = ["--distpath", str(frozen), "--workpath", str(frozen / "work")]
        freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"]
        subprocess.run([*freeze, *places, str(HERE / "dominoes.spec")], check=True)
    for path in [] if args.freeze_only else SYSTEMS[system](frozen):
        size = path.stat().st_size
        print(f"{path}: {size / 1e6:.1f} MB")
        if size > LARGEST_DOWNLOAD:
            sys.exit(f"That is over {LARGEST_DOWNLOAD / 1e6:.0f} MB. See packaging/pruning.py.")


if __name__ == "__main__":
    main()
