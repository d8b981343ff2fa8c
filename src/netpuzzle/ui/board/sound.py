"""A few small sounds, synthesised. Without an audio device there is silence."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame.mixer
from numpy.typing import NDArray

RATE = 44_100
MIDDLE_C = 261.63
SCALE = 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31  # Any two pentatonic notes agree.
CHORD, FANFARE = (12, 16, 19, 24), (7, 12, 16, 19, 24, 19, 24, 28, 31)
SILENCE_SECONDS = 20
MOST_NOTES = 5  # Many more lamps than this at once would be a noise.

Samples = NDArray[np.float64]


class Pluck(NamedTuple):
    semitones: int  # It lies this far above middle C.
    seconds: float
    loudness: float
    delay: float = 0


Tune = tuple[Pluck, ...]
CLICK = (Pluck(14, 0.04, 0.16),)
RIGHT = (Pluck(24, 0.35, 0.13),)
WIN = tuple(Pluck(note, 1.1, 0.11, 0.07 * number) for number, note in enumerate(CHORD))
RECORD = tuple(Pluck(note, 1.1, 0.1, 0.11 * number) for number, note in enumerate(FANFARE))


def of_lamps(moments: Iterable[float], share_connected: float) -> Tune:
    """Give a note to each moment at which lamps light. They rise as the board fills."""
    lowest = round(share_connected * (len(SCALE) - MOST_NOTES))
    notes = zip(SCALE[lowest : lowest + MOST_NOTES], sorted(set(moments)), strict=False)
    return tuple(Pluck(note, 0.35, 0.09, moment) for note, moment in notes)


class Speaker:
    """The device is open only while it is in use, since an open one keeps a computer awake."""

    def __init__(self) -> None:
        self._waiting: list[Tune] = []
        self._last_used: float | None = None

    def play(self, tune: Tune) -> None:
        """The tune waits for `serve`, so that opening the device holds no frame up."""
        self._waiting += [tune] if tune else []

    def serve(self, now: float) -> None:
        tunes, self._waiting = self._waiting, []
        if tunes:
            if self._last_used is None:
                _start_mixer()
            self._last_used = now
        elif self._last_used is not None and now - self._last_used > SILENCE_SECONDS:
            self.close()
        for tune in tunes if pygame.mixer.get_init() else ():
            pygame.mixer.Sound(buffer=_encoded(tune)).play()

    def close(self) -> None:
        self._waiting, self._last_used = [], None
        pygame.mixer.quit()


speaker = Speaker()  # A process has one mixer.


def samples(tune: Tune) -> Samples:
    mixed = np.zeros(round(RATE * max(each.delay + each.seconds for each in tune)) + 1)
    for semitones, seconds, loudness, delay in tune:
        wave, first = _wave(semitones, seconds), round(RATE * delay)
        mixed[first : first + len(wave)] += loudness * wave
    return mixed


@cache
def _wave(semitones: int, seconds: float) -> Samples:
    time = np.arange(round(RATE * seconds)) / RATE
    phase = 2 * np.pi * MIDDLE_C * 2 ** (semitones / 12) * time
    envelope = np.minimum(time / 0.003, 1) * np.exp(-5 * time / seconds) * (1 - time / seconds)
    wave: Samples = (np.sin(phase) + 0.2 * np.sin(2 * phase)) * envelope
    return wave


@lru_cache(maxsize=32)
def _encoded(tune: Tune) -> bytes:
    return (samples(tune) * 32767).astype(np.int16).tobytes()


def _start_mixer() -> None:
    # ALSA complains on stderr at length when it finds no card.
    with suppress(pygame.error, NotImplementedError, OSError), _stderr_muted():
        pygame.mixer.init(RATE, -16, channels=1, buffer=512, allowedchanges=0)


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
