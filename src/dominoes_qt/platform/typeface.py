"""The system's own font, held to the width that the screens are laid out for."""

import os
import sys

from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication

SAMPLE, WIDEST = "Machine laid the 6-4. Your turn: lay a raised tile.", 24.5
"""In font sizes. It is DejaVu Sans's, which is as wide as any desktop's usual font."""
USUAL = {"win32": "Segoe UI", "darwin": "Helvetica Neue"}


def find_fonts() -> None:
    """Before Qt starts. Its offscreen platform does not know where Windows keeps them."""
    if sys.platform == "win32":
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))


def fit_font() -> None:
    """A wider font is narrowed. Label.qml does the like for a tall one."""
    font = QGuiApplication.font()
    if font.family() == "Sans Serif" and sys.platform in USUAL:
        # The offscreen platform asks for it by a name that only Linux knows.
        font.setFamily(USUAL[sys.platform])
    large = QFont(font)
    large.setPixelSize(100)
    width = QFontMetricsF(large).horizontalAdvance(SAMPLE) / 100
    if width > WIDEST:
        font.setStretch(int((font.stretch() or 100) * WIDEST / width))
    if font != QGuiApplication.font():
        QGuiApplication.setFont(font)
