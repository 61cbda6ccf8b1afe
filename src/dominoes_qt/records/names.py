"""Players' names."""

import unicodedata

MAX_NAME = 24


def clean_name(name: str) -> str:
    """The name on one line and at a capped length, less what no font can show or file can hold."""
    one_line = " ".join(name.split())
    printable = "".join(char for char in one_line if unicodedata.category(char) not in ("Cc", "Cs"))
    return printable[:MAX_NAME].strip()
