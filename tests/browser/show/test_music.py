"""The music, rendered without a speaker and measured."""

import os
import wave
from base64 import b64decode
from pathlib import Path

import numpy as np
import pytest

MOODS = ["calm", "play", "think", "tense", "reveal"]
RATE = 24_000
CLICK = 0.03
RECORD = (Path(__file__).parent / "record.js").read_text("utf-8")


@pytest.fixture
def record(devices, server):
    page = devices.open(server.url)

    def run(mood, **details):
        taken = page.evaluate(RECORD, {"mood": mood, "rate": RATE, **details})
        return np.frombuffer(b64decode(taken["sound"]), np.float32), taken["seam"]

    return run


def between(sound, start, end):
    return sound[round(start * RATE) : round(end * RATE)]


def level(sound):
    """In decibels below full scale."""
    return 10 * np.log10(np.mean(np.square(sound, dtype=float)) + 1e-12)


def sharpest(sound):
    """A click is a corner in the wave, so its third difference stands out."""
    return np.abs(np.diff(sound, 3)).max()


def check_level(sound, seam):
    seconds = sound[RATE : len(sound) // RATE * RATE].reshape(-1, RATE)
    assert -30 < level(sound) < -20
    assert min(map(level, seconds)) > -40
    assert np.abs(sound).max() < 0.5
    assert abs(sound.mean()) < 0.001
    assert level(between(sound, seam - 0.25, seam + 0.25)) > -36


def test_each_piece_is_at_a_background_level_and_loops_without_a_click(record):
    for mood in MOODS:
        sound, seam = record(mood, fromEnd=1, seconds=6)
        check_level(sound, seam)
        assert sharpest(sound) < CLICK
        # The measure would find one: here the sound is cut off in the middle of a wave.
        cut = np.append(sound[: np.abs(sound).argmax()], np.zeros(9))
        assert sharpest(cut) > 5 * CLICK


@pytest.mark.thorough
@pytest.mark.parametrize("mood", MOODS)
def test_a_whole_piece_keeps_its_level(record, mood):
    sound, seam = record(mood, hiss=True)
    if folder := os.environ.get("DROOM_SCREENSHOTS"):
        with wave.open(f"{folder}/music-{mood}.wav", "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((sound * 32767).astype("<i2").tobytes())
    check_level(sound, seam)


def test_the_music_drops_under_a_voice_and_comes_back(record):
    plain, _ = record("calm", seconds=7)
    ducked, _ = record("calm", seconds=7, cues={1: ["duck", True], 3: ["duck", False]})
    assert level(between(plain, 2, 3)) - level(between(ducked, 2, 3)) > 9
    assert level(between(plain, 6, 7)) - level(between(ducked, 6, 7)) < 0.5


def test_the_pulse_quickens_as_the_clock_runs_out_and_then_stops(record):
    plain, _ = record("think", seconds=22)
    pulsing, _ = record("think", seconds=22, deadline={"ends": 20, "seconds": 20})
    pulse = pulsing - plain
    is_loud = np.abs(pulse).reshape(-1, RATE // 50).max(axis=1) > 0.06
    beats = np.flatnonzero(is_loud[1:] & ~is_loud[:-1]) / 50
    assert list(np.histogram(beats, [0, 5, 10, 15, 20, 22])[0]) == [4, 4, 8, 16, 0]


def test_a_win_has_a_flourish_that_is_louder_than_the_music_and_does_not_clip(record):
    sound, _ = record("play", seconds=9, cues={3: ["flourish"]})
    assert level(between(sound, 4, 6)) > level(between(sound, 0, 3)) + 3
    assert np.abs(sound).max() < 0.8
    assert level(between(sound, 8, 9)) < -55
