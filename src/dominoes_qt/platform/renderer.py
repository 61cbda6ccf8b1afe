"""Which of Qt's renderers draws the window."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtQuick import QQuickWindow

CHOSEN_BY = ("QT_QUICK_BACKEND", "QSG_RHI_BACKEND")
GRAPHICS_CARDS = ("dri", "nvidiactl", "dxg", "mali0")
"""What Linux has in /dev for one: Mesa's drivers, Nvidia's, WSL's and Arm's."""


def would_be_emulated(environment: Mapping[str, str], devices: Path) -> bool:
    """With no graphics card, Mesa does OpenGL on the processor, and paints the whole window each frame."""
    chosen = any(map(environment.get, CHOSEN_BY))
    return not chosen and not any((devices / name).exists() for name in GRAPHICS_CARDS)


def choose() -> None:
    """Qt's own renderer paints only what has changed, and so is several times quicker than that."""
    if sys.platform == "linux" and would_be_emulated(os.environ, Path("/dev")):
        QQuickWindow.setSceneGraphBackend("software")
