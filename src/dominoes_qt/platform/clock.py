"""The date where the player is. It is asked afresh each time, since it can jump either way."""

from datetime import date


def today() -> date:
    return date.today()
