"""Whose file dialog Qt shows."""

import os


def choose_dialogs() -> None:
    """Before Qt starts. It finds those of Windows, macOS and the GTK desktops by itself."""
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        # KDE's own plug-in is built for the system's Qt, not for this one.
        os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
    # For Qt's own dialog, where there is no other. A bundle has only this style.
    os.environ["QT_QUICK_CONTROLS_STYLE"] = "Fusion"
