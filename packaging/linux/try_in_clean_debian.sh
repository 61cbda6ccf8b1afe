#!/usr/bin/env bash
# Installs a .deb in a new Debian root with no Python, plays there as an ordinary user, and removes it.
# Then it plays the tarball that lies beside the .deb, on the libraries that are left.
# Run it as root, with debootstrap, xvfb, openbox, xdotool, weston, chromium and chromium-driver installed.
set -euo pipefail
deb=$(realpath "${1:?usage: $0 FILE.deb [SUITE]}")
tarball=$(ls "$(dirname "$deb")"/*.tar.xz)
here=$(dirname "$(realpath "$0")")
if [ -z "${UNSHARED:-}" ]; then
    # Its mounts then end with it.
    UNSHARED=1 exec unshare --mount xvfb-run -a -s "-screen 0 1280x800x24 -ac" "$0" "$@"
fi

root=$(mktemp -d)
finish() {
    # shellcheck disable=SC2046
    kill $(jobs -p) 2>/dev/null || true
    umount -R "$root/dev" "$root/proc" "$root/tmp/.X11-unix" 2>/dev/null || true
    rm -rf --one-file-system "$root"
}
trap finish EXIT
inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "$@"; }
as_player=(chroot --userspec=1000:1000 "$root" env -i PATH=/usr/bin HOME=/home/player LANG=C.UTF-8)

chmod 755 "$root"
debootstrap --variant=minbase "${2:-bookworm}" "$root" >/dev/null
cp "$deb" "$root/tmp/game.deb"
mkdir -p "$root/tmp/.X11-unix"
mount --rbind /dev "$root/dev"
mount -t proc proc "$root/proc"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
inside apt-get install -y -qq --no-install-recommends /tmp/game.deb >/dev/null
inside useradd --create-home --uid 1000 player
if inside sh -c 'command -v python3'; then exit 1; fi

echo "== X11"
openbox &
# The self-tests ask for OpenGL, which a player with a graphics card would get.
"${as_player[@]}" DISPLAY="$DISPLAY" QT_QUICK_BACKEND=rhi dominoes-qt --self-test
data=$root/home/player/.local/share/dominoes-qt
saved=$data/matches/machine.json
play() { "$here/../../.venv/bin/python" "$here/../try_as_a_player.py" "$data" "${as_player[@]}" DISPLAY="$DISPLAY" "$1"; }
play dominoes-qt
"${as_player[@]}" dominoes-qt-cli replay - <"$saved"

echo "== Wayland"
sockets=$root/tmp/wayland
mkdir -m 700 "$sockets"
XDG_RUNTIME_DIR=$sockets weston --backend=x11-backend.so --use-pixman --width=1280 --height=800 \
    --socket=wayland-0 --log="$sockets/log" &
until [ -S "$sockets/wayland-0" ]; do kill -0 $!; sleep 0.2; done
chown -R 1000:1000 "$sockets"
"${as_player[@]}" XDG_RUNTIME_DIR=/tmp/wayland WAYLAND_DISPLAY=wayland-0 QT_QUICK_BACKEND=rhi \
    dominoes-qt --self-test

echo "== Removal"
inside apt-get purge -y -qq dominoes-qt >/dev/null
test -z "$(find "$root/usr" -iname '*dominoes*')"
test -f "$saved"
echo "The game is gone, and the player's match is still there."

echo "== The tarball"
rm -r "$data"
tar -xf "$tarball" -C "$root/home/player"
"${as_player[@]}" DISPLAY="$DISPLAY" /home/player/dominoes-qt/dominoes-qt --self-test
play /home/player/dominoes-qt/dominoes-qt
