"""What a guest is told before there is a table to show, and the page's own few words."""

import json
from functools import cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from dominoes_qt.storage.choices import LANGUAGES

from .language import catalogue

CONNECTING = QT_TRANSLATE_NOOP("Page", "Connecting…")
RECONNECTING = QT_TRANSLATE_NOOP("Page", "The connection is lost. Trying again…")
KNOCKING = QT_TRANSLATE_NOOP("Page", "Waiting for the host to let you in.")
HOST_DEALS = QT_TRANSLATE_NOOP("Page", "The host starts the next match.")
CANNOT_CONNECT = QT_TRANSLATE_NOOP(
    "Page",
    "The table does not answer. Check that the link is the one that the host shows now. For a local link,"
    " check too that you are on the host’s network, and not on a guest Wi-Fi, and that its firewall lets"
    " the game in. Trying again…",
)
UNREADABLE = QT_TRANSLATE_NOOP("Page", "The two ends could not understand each other.")
NO_LIBRARY = QT_TRANSLATE_NOOP(
    "Page",
    "Browsers cannot join, because the library that seals their traffic, TweetNaCl.js, could not be"
    " fetched when the host’s game was installed. Install it again while online. Other copies of the game"
    " can still join.",
)
REFUSALS = {
    "version": QT_TRANSLATE_NOOP(
        "Page", "The host has another version of the game. The older one must be upgraded."
    ),
    "wrong code": QT_TRANSLATE_NOOP(
        "Page", "The code at the end of the link is wrong. Ask the host for it again."
    ),
    "full": QT_TRANSLATE_NOOP("Page", "The table is full."),
    "turned away": QT_TRANSLATE_NOOP("Page", "The host has turned you away."),
    "removed": QT_TRANSLATE_NOOP("Page", "The host has removed you from the table."),
    "elsewhere": QT_TRANSLATE_NOOP("Page", "Your seat has been opened somewhere else."),
    "closed": QT_TRANSLATE_NOOP("Page", "The host has closed the table."),
    "untrusted": QT_TRANSLATE_NOOP(
        "Page", "That address has a certificate which this computer does not trust."
    ),
}
WORDS = {
    "connecting": CONNECTING,
    "reconnecting": RECONNECTING,
    "knocking": KNOCKING,
    "cannotConnect": CANNOT_CONNECT,
    "unreadable": UNREADABLE,
    **REFUSALS,
    "noCode": QT_TRANSLATE_NOOP(
        "Page", "The link has lost its code, which follows a #. Ask the host for it again."
    ),
    "title": QT_TRANSLATE_NOOP("Page", "Dominoes"),
    "name": QT_TRANSLATE_NOOP("Page", "Your name"),
    "join": QT_TRANSLATE_NOOP("Page", "Join"),
    "again": QT_TRANSLATE_NOOP("Page", "Try again"),
    "seats": QT_TRANSLATE_NOOP("Page", "The players"),
    "hand": QT_TRANSLATE_NOOP("Page", "Your tiles"),
    "keys": QT_TRANSLATE_NOOP(
        "Page",
        "Drag a tile along your hand to put it in order, or move it with comma and full stop. The arrows"
        " pick a tile or an end, Space lays it, Z draws, and Esc goes back.",
    ),
    "moved": QT_TRANSLATE_NOOP("Page", "Moved to place {place} of {places}."),
    "sent": QT_TRANSLATE_NOOP("Page", "Your move is on its way…"),
    "tryTrumps": QT_TRANSLATE_NOOP("Page", "Try your hand with a trump"),
    "tapTwice": QT_TRANSLATE_NOOP("Page", "Tap a call to point at it, and again to make it"),
    "continue": QT_TRANSLATE_NOOP("Page", "Continue"),
    "goneOn": QT_TRANSLATE_NOOP("Page", "Play has gone on."),
    "awaited": QT_TRANSLATE_NOOP("Page", "Play has gone on, and it is your turn."),
    "reclaim": QT_TRANSLATE_NOOP("Page", "Take my seat back"),
    "menu": QT_TRANSLATE_NOOP("Page", "More"),
    "moves": QT_TRANSLATE_NOOP("Page", "Moves"),
    "scores": QT_TRANSLATE_NOOP("Page", "Scores"),
    "rules": QT_TRANSLATE_NOOP("Page", "Rules"),
    "sound": QT_TRANSLATE_NOOP("Page", "Sound"),
    "close": QT_TRANSLATE_NOOP("Page", "Close"),
}


def say(source: object) -> str:
    """In this window's language."""
    return QCoreApplication.translate("Page", str(source))


@cache
def words() -> bytes:
    """As JSON, by language and then by key."""
    spoken = {}
    for code in LANGUAGES:
        known = catalogue(code)
        spoken[code.replace("_", "-").lower()] = {
            key: known.translate("Page", str(text)) or text for key, text in WORDS.items()
        }
    return json.dumps(spoken).encode()
