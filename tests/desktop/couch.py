"""The real game under a screensaver that starts after a second. It prints whether the screen is blank: with
no pad, after a press on one, and once that has gone."""

import ctypes
import sys

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from dominoes_qt.app.flags import parse_flags
from dominoes_qt.app.selftest.virtual_pad import VirtualPad
from dominoes_qt.app.wiring import App

ON = 1
x11, extension = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def blanks_within(tenths):
    x11.XForceScreenSaver(display, 0)
    # A window's number, then the state.
    info = (ctypes.c_int * 16)()
    for _ in range(tenths):
        extension.XScreenSaverQueryInfo(display, x11.XDefaultRootWindow(display), info)
        if info[2] == ON:
            return True
        QTest.qWait(100)
    return False


qt = QGuiApplication([])
app = App(parse_flags(sys.argv[1:]))
while not (app.devices_started and app.window.isActive()):
    QTest.qWait(20)
x11.XSetScreenSaver(display, 1, 0, 1, 1)
blank = [blanks_within(100)]
pad = VirtualPad(app.gamepad)
pad.hold("a")
blank.append(blanks_within(30))
pad.unplug()
print(*blank, blanks_within(100), flush=True)
app.close()
