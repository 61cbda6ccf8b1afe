"""What the game plays, recorded through SDL's disk driver."""

import os
import sys
import wave
from array import array

import pytest

from dominoes_qt import assets
from dominoes_qt.platform import mixer, sdl
from dominoes_qt.platform.mixer import Mixer
from matches import (
    ABOUT_TO_BLOCK,
    ABOUT_TO_WIN,
    BOTH_ENDS,
    CAPICUA,
    MUST_DRAW,
    ONE_END_EACH,
    PERSON_AND_MACHINE,
    hot_seat,
)

MOMENTS = {"slam", "capicua", "block", "count"}
BYTES_A_SECOND = 44_100 * 4


@pytest.fixture
def record_a_lay(launch, qtbot, tmp_path, monkeypatch):
    tape = tmp_path / "tape.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))

    def peaks(key, **settings):
        """The loudest sample on the left and on the right."""
        player = launch(
            record=hot_seat(BOTH_ENDS), settings={"reduced_motion": True, **settings}, pace="slow"
        )
        player.wait_for_devices()
        player.press_when_heard("Space")
        player.press_when_heard("Space")
        # Pausing at once holds back the sound of the next turn.
        player.press(key, "Space", "P", settle=False)
        start = tape.stat().st_size
        qtbot.waitUntil(lambda: tape.stat().st_size > start + BYTES_A_SECOND // 2)
        player.quit()
        player.forget_matches()
        samples = array("h", tape.read_bytes())
        return max(map(abs, samples[0::2])), max(map(abs, samples[1::2]))

    return peaks


@pytest.fixture
def played(monkeypatch):
    names, play = [], Mixer.play

    def note_and_play(mixer, name, *levels):
        names.append(name)
        play(mixer, name, *levels)

    monkeypatch.setattr(Mixer, "play", note_and_play)
    return names


def test_a_lay_is_heard_from_the_side_of_its_end(record_a_lay):
    left, right = record_a_lay("Left")
    assert left > 2 * right > 2000
    left, right = record_a_lay("Right")
    assert right > 2 * left > 2000


def test_volume_and_mute(record_a_lay):
    assert 0 < max(record_a_lay("Left", volume=30)) < max(record_a_lay("Left", volume=100)) / 4
    assert record_a_lay("Left", mute=True) == (0, 0)


def test_each_event_has_its_sound(launch, played):
    player = launch(record=MUST_DRAW)
    player.wait_for_devices()
    played.clear()
    player.press("Right", "Space", "Z")
    assert played == ["refusal", "draw"]

    player = launch(record=ABOUT_TO_WIN)
    played.clear()
    player.press("Space", "Space", "Space")
    assert played[:4] == ["lay-1", "hand-won", "match-won", "shuffle"]
    assert played[-1] in ("turn", "hand-lost")


def test_a_whole_match_plays_every_effect_there_is(launch, played):
    fives = {"format": 1, "game": "all-fives", "seats": PERSON_AND_MACHINE, "hands": []}
    player = launch("--seed", 4, record=fives)
    player.wait_for_devices()
    player.press("Z")
    while player.phase != "finished":
        player.press("Space", settle=False)
    files = {path.stem for path in (assets.RESOURCES / "sounds").glob("*.wav")}
    assert files - {"match-won", "refusal", "pass", "tick", *MOMENTS} <= set(played) <= files - MOMENTS


@pytest.mark.parametrize(
    ("a_record", "sounds"),
    [
        (ABOUT_TO_WIN, ["slam", "count", "hand-won"]),
        (CAPICUA, ["slam", "capicua", "count", "hand-won"]),
        (ABOUT_TO_BLOCK, ["lay-1", "block", "count", "hand-won"]),
    ],
)
def test_each_way_of_ending_a_hand_has_its_own_sound(launch, played, a_record, sounds):
    player = launch(record=a_record, pace="fast")
    player.wait_for_devices()
    played.clear()
    player.press_when_heard("Space")
    if player.ends():
        player.press("Space")
    player.wait_until(lambda: player.phase == "result")
    assert played == sounds


def test_no_effect_clips_or_is_cut_off():
    for path in (assets.RESOURCES / "sounds").glob("*.wav"):
        with wave.open(str(path)) as file:
            samples = array("h", file.readframes(file.getnframes()))
        assert 8000 < max(map(abs, samples)) < 32000, path.name
        assert max(map(abs, samples[-200:])) < 100, path.name


def test_with_no_audio_device_the_game_is_the_same(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "nowhere" / "tape.raw"))
    player = launch(record=ONE_END_EACH)
    player.wait_for_devices()
    player.press("Space")
    assert (len(player.moves()), player.focus) == (4, "playArea")
    player.press("P", "Down", "Down", "Down", "Space", "Left", "Left")
    assert any(text.startswith("The game is silent") for text in player.texts())


def test_volume_and_mute_are_stored(launch):
    player = launch("--table", "2")
    player.press("P", "Down", "Down", "Down", "Space", "Left", "Left", "Down", "Left", "Down", "Space")
    assert player.stored("settings.json").items() >= {"volume": 70, "mute": True}.items()


def test_the_device_is_let_go_in_a_long_silence_and_the_next_sound_is_heard(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(mixer, "REST_MS", 0)
    player, tape = launch(record=ONE_END_EACH), tmp_path / "tape.raw"
    player.wait_for_devices()
    sdl2 = sdl.load()
    player.wait_until(lambda: not sdl2.SDL_WasInit(sdl2.SDL_INIT_AUDIO))
    assert player.app.mixer.property("trouble") == ""

    monkeypatch.setattr(mixer, "REST_MS", 60_000)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    player.press("Z")
    player.wait_until(lambda: tape.exists() and any(tape.read_bytes()))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a named pipe")
def test_sound_that_is_lost_comes_back(launch, tmp_path, monkeypatch):
    # A write that fails is, to SDL, a device that has been pulled out.
    monkeypatch.setattr(mixer, "RETRY_LOST_MS", 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "headphones"))
    os.mkfifo(tmp_path / "headphones")
    headphones = os.open(tmp_path / "headphones", os.O_RDONLY | os.O_NONBLOCK)
    player, tape = launch(record=ONE_END_EACH), tmp_path / "later" / "tape.raw"
    player.wait_for_devices()
    assert player.app.mixer.effects
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    os.close(headphones)

    def refused_until(so):
        player.wait_until(lambda: player.press("Z") or player.app.gamepad.poll() or so())

    refused_until(lambda: player.app.mixer.property("trouble"))
    tape.parent.mkdir()
    refused_until(lambda: tape.exists() and any(tape.read_bytes()))
    assert player.app.mixer.property("trouble") == ""
