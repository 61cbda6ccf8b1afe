"""Follows the game over AT-SPI as a screen reader does. It runs under the system's Python, which has pyatspi.

Each line on standard input is a key to press, or blank; each answer is a line of JSON with what was announced
and all that is in the tree.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

announced = []


def listen(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.005)


def walk(node):
    states = node.getState()
    yield {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "states": [pyatspi.stateToString(state) for state in states.getStates()],
    }
    for child in node:
        yield from walk(child)


def tree():
    games = [app for app in pyatspi.Registry.getDesktop(0) if app and app.name == "dominoes-qt"]
    for game in games:
        game.clearCache()
    return [node for game in games for node in walk(game)]


pyatspi.Registry.registerEventListener(lambda event: announced.append(event.any_data), "object:announcement")
for line in sys.stdin:
    if line.strip():
        subprocess.run(["xdotool", "key", line.strip()], check=True)
    listen(0.1)
    nodes = tree()
    listen(0.02)
    print(json.dumps({"announced": announced, "tree": nodes}), flush=True)
    announced.clear()
