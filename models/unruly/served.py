"""A real server in real time, with mock buttons, and folders for its camera, microphone and speaker."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile

from companion.audio.recordings import RATE, Sound
from companion.benchmark.server import ScratchServer
from companion.errors import DeviceError
from companion.games.records import Json
from companion.vision.pictures import load_picture, to_jpeg, with_long_side
from companion.vision.simulation.tables import face_of, table_picture

from .hands import MOST_PILES, Hand
from .venue import Speech, Spoken

Voice = Callable[[str, Speech], Sound]
"""Says the words of one part of a speech."""
CELL = 720
"""The side, in pixels, of the square that each photograph is fitted into."""
SIZE, COLUMNS = (MOST_PILES // 2 * CELL, 2 * CELL), 5


class ServedTable:
    def __init__(self, folder: Path, language: str, voice: Voice) -> None:
        self.language, self._voice = language, voice
        self.server = ScratchServer(folder, sound_in=language)
        self._lines: list[Spoken] = []
        self._sounds: dict[Speech, Sound] = {}
        self._view: tuple[float, Json] = 0, {}
        self.lay(())

    @property
    def now(self) -> float:
        return time.time()  # the clock that dates the speaker's files

    @property
    def view(self) -> Json:
        if self.now > self._view[0]:
            self._view = self.now + 0.05, self.server.ask(f"state?language={self.language}")
        return self._view[1]

    @property
    def lines(self) -> Sequence[Spoken]:
        while (sound := self.server.speaker / f"{len(self._lines) + 1}.wav").exists():
            start, words = sound.stat().st_mtime, sound.with_suffix(".txt").read_text("utf-8")
            self._lines[-1:] = [replace(line, end=min(line.end, start)) for line in self._lines[-1:]]
            self._lines.append(Spoken(words, start, start + soundfile.info(sound).duration))
        return self._lines

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def do(self, kind: str, **fields: object) -> None:
        with suppress(DeviceError):
            self.server.do(kind, **fields)
        self._view = 0, {}

    def press(self, button: int | str, gesture: str) -> None:
        self.server.ask(f"buttons/{button}", {"gesture": gesture})
        self._view = 0, {}

    def rehearse(self, speeches: Sequence[Speech]) -> None:
        self._sounds = {speech: self._recording(speech) for speech in speeches}

    def say(self, speech: Speech) -> float:
        self.server.say(self._sounds[speech])
        return len(self._sounds[speech]) / RATE

    def lay(self, hand: Hand) -> None:
        """Each photograph has its own square, and keeps it when others come and go. Other cards are drawn."""
        drawn = [face_of(card) for pile in hand if not pile.photo for card in pile.cards]
        picture = table_picture(drawn, *SIZE, COLUMNS) if drawn else np.full((*SIZE[::-1], 3), 60, np.uint8)
        for place, photo in enumerate(pile.photo for pile in hand if pile.photo):
            fitted = with_long_side(load_picture(photo), CELL)
            picture[place % 2 * CELL :, place // 2 * CELL :][: fitted.shape[0], : fitted.shape[1]] = fitted
        self.server.show(to_jpeg(picture))

    def _recording(self, speech: Speech) -> Sound:
        first, *rest = (self._voice(words, speech) for words in speech.parts)
        return np.concatenate([first, *(np.pad(part, (RATE, 0)) for part in rest)])
