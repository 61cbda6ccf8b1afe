"""One pad's D-pad and left stick, as single steps in one direction at a time."""

PRESS, RELEASE = 0.5, 0.35
FIRST_REPEAT_MS, NEXT_REPEAT_MS = 400, 130
OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


class Steering:
    def __init__(self) -> None:
        self.stick = [0.0, 0.0]
        self.dpad: list[str] = []
        """The directions held, in the order they were pressed."""
        self._leaning: str | None = None
        self._held: str | None = None
        self._due_ms = 0

    def step(self, now_ms: int) -> str | None:
        """The direction to move in now, if any."""
        self._read_stick()
        was, self._held = self._held, self.dpad[0] if self.dpad else self._leaning
        if self._held is None:
            return None
        if self._held != was:
            self._due_ms = now_ms + FIRST_REPEAT_MS
            # Coming off a diagonal unevenly leaves the other direction held, which is no new press.
            return self._held if was in (None, OPPOSITE[self._held]) else None
        if now_ms < self._due_ms:
            return None
        self._due_ms = now_ms + NEXT_REPEAT_MS
        return self._held

    def _read_stick(self) -> None:
        x, y = self.stick
        leans = {"left": -x, "right": x, "up": -y, "down": y}
        if self._leaning is None or leans[self._leaning] < RELEASE:
            strongest = max(leans, key=leans.__getitem__)
            self._leaning = strongest if leans[strongest] >= PRESS else None
