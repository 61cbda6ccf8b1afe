#!/usr/bin/env bash
# Builds the sdist, a wheel from it and the Linux bundle, and runs both commands of each outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
elsewhere=$(mktemp -d)
trap 'rm -rf "$elsewhere"' EXIT

try() (
    cd "$elsewhere"
    xvfb-run -a -s "-screen 0 1280x800x24" "$1/dominoes-qt" --self-test
    "$1/dominoes-qt-cli" arena hard random --matches 2 2>/dev/null
)

echo "== The wheel"
.venv/bin/python -m build --outdir "$elsewhere/dist" >/dev/null
python3 -m venv "$elsewhere/venv"
# With the oldest Qt that it accepts. All else here runs on the newest.
oldest=$(grep -o 'PySide6-Essentials>=[0-9.]*' pyproject.toml)
"$elsewhere/venv/bin/pip" install -q --no-compile --disable-pip-version-check "$elsewhere"/dist/*.whl "${oldest/>=/==}"
try "$elsewhere/venv/bin"

echo "== The bundle"
python3 package.py --freeze-only
cp -a build/linux/dominoes-qt "$elsewhere/moved here"
# With no graphics card the game would not use OpenGL, and a part of it that was pruned would go unnoticed.
QT_QUICK_BACKEND=rhi try "$elsewhere/moved here"
DOMINOES_BUNDLE="$elsewhere/moved here/dominoes-qt" "$checkout/.venv/bin/python" -m pytest -q tests/desktop -k a_hand
