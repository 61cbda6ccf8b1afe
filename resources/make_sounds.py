"""Synthesises the sound effects into sounds/, the same every time.

Each is built from one model: a hard tile rings briefly at a few inharmonic pitches, a burst of noise marks
the contact, and the table under it answers with a low thump.
"""

import wave
from array import array
from math import exp, pi, sin
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parent / "sounds"
RATE = 44_100

# (hertz, loudness, seconds to fade to a third)
TILE = [(1180, 0.55, 0.011), (2140, 1.0, 0.009), (3390, 0.75, 0.006), (4960, 0.5, 0.004), (7300, 0.3, 0.002)]
TABLE = [(118, 1.0, 0.032), (203, 0.75, 0.024), (347, 0.5, 0.016), (590, 0.35, 0.010)]
# (multiple of the note, loudness, seconds to fade to a third)
BAR = [(1, 1.0, 0.045), (2, 0.35, 0.03), (4.1, 0.15, 0.012)]
ECHOES = [(0.011, 0.16), (0.023, 0.10), (0.041, 0.06)]


class Track:
    def __init__(self, seconds: float, seed: int) -> None:
        self.samples = [0.0] * round(seconds * RATE)
        self.rng = Random(seed)

    def strike(
        self, at: float, force: float, *, pitch: float = 1, ring: float = 1, table: float = 0.6
    ) -> "Track":
        """`ring` is how much of the tile is heard, and `table` how much of the wood."""
        modes = [(hz * pitch, loud * ring, fade) for hz, loud, fade in TILE]
        modes += [(hz, loud * table, fade) for hz, loud, fade in TABLE]
        for hz, loud, fade in modes:
            # No two blows land on the same spot, so each wakes the modes differently.
            turn = 2 * pi * hz * self.rng.uniform(0.95, 1.05) / RATE
            height, length = force * loud * self.rng.uniform(0.7, 1.1), fade * RATE
            self._add(at, [height * exp(-n / length) * sin(turn * n) for n in range(round(7 * length))])
        self._add(at, [force * ring * 1.6 * exp(-n / 70) * self.rng.uniform(-1, 1) for n in range(500)])
        return self

    def slide(self, at: float, seconds: float, force: float) -> "Track":
        """A tile pushed over cloth: band-limited noise that swells and dies."""
        count, fast, slow, hiss = round(seconds * RATE), 0.0, 0.0, []
        for n in range(count):
            fast += 0.3 * (self.rng.uniform(-1, 1) - fast)
            slow += 0.06 * (fast - slow)
            hiss.append(force * (fast - slow) * sin(pi * n / count) ** 2)
        self._add(at, hiss)
        return self

    def topple(
        self, at: float, count: int, gaps: tuple[float, float], pitches: tuple[float, float]
    ) -> "Track":
        """A row of tiles falling, with the gap and the pitch going from first to last."""
        for index in range(count):
            along = index / (count - 1)
            pitch = pitches[0] + (pitches[1] - pitches[0]) * along
            self.strike(at, self.rng.uniform(0.35, 0.55), pitch=pitch, table=0.25)
            at += (gaps[0] + (gaps[1] - gaps[0]) * along) * self.rng.uniform(0.9, 1.1)
        return self

    def boom(self, at: float, force: float, hertz: float, fade: float) -> "Track":
        """The whole table giving under a blow: a low note that starts sharp and sags."""
        turn, length = 2 * pi * hertz / RATE, fade * RATE
        bent = (n + 700 * (1 - exp(-n / 700)) for n in range(round(8 * length)))
        self._add(at, [force * exp(-n / length) * sin(turn * phase) for n, phase in enumerate(bent)])
        return self

    def chime(self, at: float, force: float, hertz: float) -> "Track":
        """A small tuned bar, for when a tile's ring is too short to carry a tune."""
        for ratio, loud, fade in BAR:
            turn, height, length = 2 * pi * hertz * ratio / RATE, force * loud, fade * RATE
            self._add(at, [height * exp(-n / length) * sin(turn * n) for n in range(round(7 * length))])
        return self

    def save(self, name: str, peak: float) -> None:
        dry = list(self.samples)
        for delay, loud in ECHOES:
            self._add(delay, [sample * loud for sample in dry])
        gain = peak * 32767 / max(map(abs, self.samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * gain) for sample in self.samples)).tobytes())

    def _add(self, at: float, sound: list[float]) -> None:
        for index, sample in zip(range(round(at * RATE), len(self.samples)), sound, strict=False):
            self.samples[index] += sample


def shuffle() -> Track:
    track = Track(1.0, seed=10).slide(0, 0.5, 0.8).slide(0.3, 0.55, 0.7)
    for _ in range(55):
        rng = track.rng
        track.strike(rng.triangular(0, 0.8), rng.uniform(0.1, 0.5), pitch=rng.uniform(0.85, 1.3), table=0.1)
    return track


def slam() -> Track:
    track = Track(0.7, seed=19).strike(0, 1, pitch=0.85, ring=1.1, table=1.5).boom(0, 1.6, 72, 0.075)
    # The other tiles jump, and each comes down in ever smaller and quicker bounces.
    for _ in range(9):
        rng = track.rng
        at, gap, force, pitch = 0.0, rng.uniform(0.07, 0.19), rng.uniform(0.15, 0.26), rng.uniform(0.9, 1.4)
        for _ in range(6):
            at, gap, force = at + gap, gap * 0.72, force * 0.68
            track.strike(at, force, pitch=pitch, table=0.15)
    return track


def capicua() -> Track:
    """Up a chord and down it again, in even time. It starts late, to be heard after the slam's blow."""
    track = Track(0.75, seed=20)
    for index, semitones in enumerate((0, 4, 7, 12, 7, 4, 0)):
        track.chime(0.06 + 0.065 * index, 0.7 + semitones / 40, 1047 * 2 ** (semitones / 12))
    return track


def block() -> Track:
    track = Track(0.6, seed=21).strike(0, 0.7, pitch=0.4, ring=0.08, table=1).boom(0, 0.7, 98, 0.04)
    return track.strike(0.13, 1, pitch=0.3, ring=0.12, table=1).boom(0.13, 1.4, 69, 0.07)


def count() -> Track:
    track = Track(1.0, seed=22)
    for index in range(14):
        track.strike(0.055 * index, 0.3 + 0.012 * index, pitch=1.2 * 1.045**index, table=0)
    # The pencil: a stroke, and a full stop.
    return track.slide(0.77, 0.09, 1.5).strike(0.87, 0.7, pitch=0.8, ring=0.8, table=0.35)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for number, pitch in enumerate((0.92, 1.0, 1.07, 0.97), 1):
        # One edge lands first, and the tile then snaps against its neighbour.
        track = Track(0.3, number).strike(0, 0.35, pitch=pitch)
        track.strike(0.012 + 0.005 * number, 1, pitch=pitch).save(f"lay-{number}", 0.85)
    shuffle().save("shuffle", 0.55)
    Track(0.35, 11).slide(0, 0.2, 1).strike(0.17, 0.22, pitch=1.2, table=0.2).save("draw", 0.4)
    Track(0.45, 12).strike(0, 1, ring=0.1, table=1).strike(0.15, 0.9, ring=0.1, table=1).save("pass", 0.7)
    Track(0.3, 13).strike(0, 1, pitch=0.4, ring=0.3, table=1).slide(0.02, 0.12, 1.2).save("refusal", 0.6)
    Track(0.3, 14).strike(0, 0.7, pitch=1.25, table=0).strike(0.085, 1, pitch=1.55, table=0).save(
        "turn", 0.35
    )
    Track(0.55, 18).topple(0.12, 3, (0.08, 0.07), (1.3, 2.0)).save("score", 0.5)
    Track(0.9, 15).topple(0, 9, (0.075, 0.04), (0.85, 1.5)).strike(0.56, 1, pitch=1.3).save("hand-won", 0.75)
    Track(1.0, 16).topple(0, 4, (0.11, 0.2), (0.95, 0.6)).strike(0.66, 0.7, ring=0.15).save("hand-lost", 0.55)
    track = Track(2.0, 17).topple(0, 28, (0.07, 0.022), (0.7, 1.6))
    track.strike(1.36, 1, pitch=1.1, table=1).strike(1.52, 1.3, pitch=1.35, table=1).save("match-won", 0.9)
    slam().save("slam", 0.95)
    capicua().save("capicua", 0.35)
    block().save("block", 0.75)
    count().save("count", 0.4)
    Track(0.1, 23).strike(0, 1, pitch=0.7, ring=0.3, table=0.05).save("tick", 0.25)


if __name__ == "__main__":
    main()
