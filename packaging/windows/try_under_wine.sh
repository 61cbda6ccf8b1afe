#!/usr/bin/env bash
# Builds the Windows installer under Wine, installs it, plays there, and uninstalls it.
# It needs micromamba, and Debian's wine, wine64, fonts-wine, nsis, xvfb, openbox, xdotool, chromium and chromium-driver.
set -euo pipefail
cd "$(dirname "$0")/../.."
if [ -z "${OWN_SCREEN:-}" ]; then
    OWN_SCREEN=1 exec xvfb-run -a -s "-screen 0 1280x800x24" packaging/windows/try_under_wine.sh
fi

work=$PWD/build/wine
python=$work/python
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d"
mkdir -p "$work"
openbox &
trap 'wineserver -k || true; kill $(jobs -p) 2>/dev/null || true' EXIT
# Python under Wine cannot use a terminal's or a file's handles as they come, but it can use pipes.
windows() { true | wine "$@" 2>&1 | cat; }

if [ ! -f "$python/ready" ]; then
    python3 package.py --help >/dev/null
    rm -rf "$python"
    micromamba create -q -y -p "$python" --platform win-64 -c conda-forge python=3.11
    # It clashes with Lib, where letter case does not count.
    rm -rf "${python:?}/lib"
    # Wine 8 lacks the icuuc.dll of later PySide6, and the crealf of later NumPy. pip picks dependencies for
    # the system that it runs on, so PyInstaller's for Windows are named.
    mapfile -t needs < <(.venv/bin/python -c \
        'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")')
    .venv/bin/pip install -q --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --target "$python/Lib/site-packages" --upgrade "${needs[@]}" \
        PySide6-Essentials==6.9.3 numpy==2.2.1 pyinstaller macholib pillow pefile pywin32-ctypes colorama
    touch "$python/ready"
fi
wine winecfg -v win10

echo "== Building"
WINEPATH="$(winepath -w "$python/Library/bin")" windows "$python/python.exe" packaging/make.py --freeze-only
python3 package.py --wrap-only win32

echo "== Installing"
home=$WINEPREFIX/drive_c/users/$(id -un)/AppData
game=$home/Local/Programs/Dominoes
shortcut="$home/Roaming/Microsoft/Windows/Start Menu/Programs/Dominoes.lnk"
saved=$home/Local/dominoes-qt/matches/machine.json
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\dominoes-qt'
rm -rf "$home/Local/dominoes-qt"
installers=(dist/*-setup.exe)
windows "${installers[-1]}" /S
test -f "$shortcut"
windows reg query "$entry" /v DisplayVersion

echo "== Playing"
windows "$game/dominoes-qt.exe" --self-test
.venv/bin/python packaging/try_as_a_player.py "$home/Local/dominoes-qt" \
    sh -c 'true | wine "$@" 2>&1 | cat' - "$game/dominoes-qt.exe"
windows "$game/dominoes-qt-cli.exe" replay "$(winepath -w "$saved")"
wineserver -k

echo "== Uninstalling"
windows "$game/uninstall.exe" /S
wineserver -w
test ! -e "$game"
test ! -e "$shortcut"
if windows reg query "$entry" >/dev/null; then exit 1; fi
test -f "$saved"
echo "The game is gone, and the player's match is still there."
