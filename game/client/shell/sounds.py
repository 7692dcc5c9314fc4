"""Quiet sounds for the battle and the table, made from noise and sine waves when they are first wanted."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray

Cue = Literal["dice", "move", "fire", "turn", "call"]
Wave = NDArray[np.float64]
RATE = 22_050
_STDERR = 2
_LOUDNESS = 0.16  # of the most that the speakers can give
_TIMBRES = {  # a knock's seconds, its share of noise, and the samples that the noise is smoothed over
    "dice": (0.04, 0.8, 3),
    "move": (0.09, 0.35, 24),
    "fire": (0.4, 1.6, 40),
    "turn": (0.7, 0.0, 1),
    "call": (0.25, 0.0, 1),
}
_KNOCKS = {  # start, pitch and strength
    "dice": [(0.0, 1900, 1.0), (0.07, 1500, 0.8), (0.115, 2300, 0.6), (0.19, 1700, 0.45), (0.23, 2100, 0.25)],
    "move": [(0.0, 210, 0.6)],
    "fire": [(0.0, 70, 1.0), (0.09, 58, 0.6)],
    "turn": [(0.0, 660, 0.9), (0.16, 880, 1.0)],
    "call": [(0.0, 1175, 0.6)],
}


def _knock(pitch: float, seconds: float, rattle: float, dull: int) -> Wave:
    """Return a tone and some noise that die away together. The noise is smoothed over `dull` samples."""
    time = np.arange(round(seconds * RATE)) / RATE
    noise = np.convolve(
        np.random.default_rng(round(pitch)).normal(size=len(time)), np.hanning(dull + 2), "same"
    )
    sound = np.sin(2 * np.pi * pitch * time) + rattle * noise / noise.std()
    return np.asarray(sound * np.exp(-7 * time / seconds) * np.minimum(time / 0.001, 1))


def wave(cue: Cue) -> NDArray[np.int16]:
    (seconds, rattle, dull), knocks = _TIMBRES[cue], _KNOCKS[cue]
    sound = np.zeros(round((knocks[-1][0] + seconds) * RATE) + 1)
    for start, pitch, strength in knocks:
        knock = _knock(pitch, seconds, rattle, dull)
        sound[round(start * RATE) :][: len(knock)] += strength * knock / np.abs(knock).max()
    return (sound * _LOUDNESS * 2**15).astype(np.int16)


@contextmanager
def _stderr_muted() -> Iterator[None]:
    """Discard what C libraries print. ALSA has eight lines to say where there is no sound card."""
    with ExitStack() as restore:
        with suppress(OSError):  # there may be no stderr
            real = os.dup(_STDERR)
            restore.callback(os.close, real)
            restore.callback(os.dup2, real, _STDERR)
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), _STDERR)
        yield


class Speaker:
    """Plays cues, or stays silent on a machine with no audio."""

    def __init__(self) -> None:
        self.trouble: str | None = None
        self._sound = cache(lambda cue: pygame.mixer.Sound(buffer=wave(cue).tobytes()))

    def play(self, cue: Cue) -> None:
        if self.trouble:
            return
        try:
            if not pygame.mixer.get_init():
                with _stderr_muted():
                    pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
            self._sound(cue).play()
        except (pygame.error, NotImplementedError) as error:
            self.trouble = f"There is no sound on this machine: {error}"
