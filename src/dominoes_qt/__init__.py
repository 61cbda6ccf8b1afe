"""Dominoes. The commands and file formats are public; these modules are not."""

__version__ = "0.1.0"
APP_ID = "org.dominoesqt.Dominoes"
"""What desktops know the game by."""
