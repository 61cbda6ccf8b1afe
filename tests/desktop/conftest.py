import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest

NEEDED = ("Xvfb", "openbox", "xdotool", "dbus-daemon", "/usr/bin/python3", "/usr/libexec/at-spi-bus-launcher")


@pytest.fixture
def start(tmp_path):
    """Starts a program on a desktop that is this test's own."""
    if not (os.environ.get("DOMINOES_REQUIRE_DESKTOP") or all(map(shutil.which, NEEDED))):
        pytest.skip("needs the Debian packages listed in .ci/run")
    foreign = ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORMTHEME")
    env = {name: value for name, value in os.environ.items() if name not in foreign}
    env |= {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    with ExitStack() as running:

        def run(*command):
            process = subprocess.Popen(
                command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        env["DISPLAY"] = ":" + run("Xvfb", "-displayfd", "1", "-noreset").stdout.readline().strip()
        bus = run("dbus-daemon", "--session", "--nofork", "--print-address")
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        run("openbox")
        yield run
