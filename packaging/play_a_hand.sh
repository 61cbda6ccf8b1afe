#!/usr/bin/env bash
# Presses Space in the game's window until its saved match has a finished hand.
# usage: play_a_hand.sh SAVED_MATCH COMMAND..., where COMMAND runs dominoes-qt-cli.
set -euo pipefail
saved=$1
shift
window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Dominoes$' | tail -n 1)
for _ in $(seq 30); do
    xdotool windowactivate --sync "$window" key --delay 150 space space space space space space space space
    answer=$("$@" replay - <"$saved" || true)
    if grep -qE '"ending": "(out|blocked)"' <<<"$answer"; then
        echo "A hand was played by keyboard: $answer"
        exit 0
    fi
done
echo "No hand was finished." >&2
exit 1
