"""Three small sounds, synthesised. Without an audio device there is silence."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
import pygame.mixer
from numpy.typing import NDArray

RATE = 44_100
MIDDLE_C = 261.63
SCALE = 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24  # pentatonic, so that any two notes agree
CHORD = 12, 16, 19, 24

Samples = NDArray[np.float64]


def click() -> None:
    _play("click", 0)


def grow(share_connected: float) -> None:
    _play("note", SCALE[round(share_connected * (len(SCALE) - 1))])


def win() -> None:
    _play("chord", 0)


def samples(kind: str, semitones: int) -> Samples:
    if kind == "click":
        return 0.16 * _pluck(14, seconds=0.04)
    if kind == "note":
        return 0.13 * _pluck(semitones, seconds=0.35)
    stagger = RATE * 7 // 100
    notes = (
        np.pad(_pluck(note, seconds=1.1), (n * stagger, (len(CHORD) - n) * stagger))
        for n, note in enumerate(CHORD)
    )
    return 0.11 * sum(notes, start=np.zeros(1))


def _pluck(semitones: int, seconds: float) -> Samples:
    time = np.arange(round(RATE * seconds)) / RATE
    phase = 2 * np.pi * MIDDLE_C * 2 ** (semitones / 12) * time
    envelope = np.minimum(time / 0.003, 1) * np.exp(-5 * time / seconds) * (1 - time / seconds)
    wave: Samples = (np.sin(phase) + 0.2 * np.sin(2 * phase)) * envelope
    return wave


def _play(kind: str, semitones: int) -> None:
    if _mixer_starts():
        _sound(kind, semitones).play()


@cache
def _sound(kind: str, semitones: int) -> "pygame.mixer.Sound":
    return pygame.mixer.Sound(buffer=(samples(kind, semitones) * 32767).astype(np.int16).tobytes())


@cache
def _mixer_starts() -> bool:
    try:
        with _stderr_muted():  # ALSA complains there at length when it finds no card
            pygame.mixer.init(RATE, -16, channels=1, buffer=512, allowedchanges=0)
    except (pygame.error, NotImplementedError, OSError):
        return False
    return True


@contextmanager
def _stderr_muted() -> Iterator[None]:
    try:
        saved = os.dup(2)
    except OSError:  # a windowed program has none
        yield
        return
    void = os.open(os.devnull, os.O_WRONLY)
    os.dup2(void, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(void)
