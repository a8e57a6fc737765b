"""Making the sound of lines on a thread of its own, and ahead of time, so that nothing waits for a slow voice."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from companion.audio.recordings import RATE, Sound
from companion.errors import DeviceError
from companion.table.table import Table
from companion.table.worker import Worker

from .piper import PiperVoice, chosen_voice, clauses
from .voice import speak

PATIENCE_SECONDS = 0.16
"""How long a new line is waited for, before its chime goes ahead without it."""
SAMPLES_KEPT = 150 * RATE
logger = logging.getLogger(__name__)


class Piece(NamedTuple):
    """A clause in a natural voice, or a whole line in espeak-ng's."""

    words: str
    language: str
    voice: tuple[Path, int] | None
    """The natural voice's file, and when that was made."""


class Synthesiser:
    """It uses the natural voice for a language if the models folder has one that works, and otherwise espeak-ng."""

    def __init__(self, table: Table, folder: Path, threads: int = 1) -> None:
        self._folder, self._threads, self._changed = folder, threads, threading.Condition()
        self._made: OrderedDict[Piece, Sound | DeviceError] = OrderedDict()
        self._wanted: list[Piece] = []
        self._likely: list[Piece] = []
        self._loaded: tuple[tuple[Path, int], PiperVoice] | None = None
        self._damaged: set[tuple[Path, int]] = set()
        self.worker = Worker("voice", table, self.step)

    def sound_of(self, words: str, language: str) -> Sound | None:
        """None if it is not ready yet: ask again. Raises `DeviceError` if it cannot be said."""
        pieces = self._pieces([words], language)
        with self._changed:
            patience, self._wanted = PATIENCE_SECONDS * (pieces != self._wanted), pieces
            self.worker.wake()
            if not self._changed.wait_for(lambda: self._made.keys() >= {*pieces}, patience):
                return None
            self._wanted, sounds = [], [np.zeros(0, np.float32)]
            for piece in pieces:
                self._made.move_to_end(piece)
                if isinstance(made := self._made[piece], DeviceError):
                    del self._made[piece]
                    raise made
                sounds.append(made)
        return np.trim_zeros(np.concatenate(sounds), "b")

    def prepare(self, lines: Sequence[str], language: str) -> None:
        """Have these ready, if there is time, in place of those given before. espeak-ng is quick enough without."""
        pieces = [piece for piece in self._pieces(lines, language) if piece.voice]
        with self._changed:
            self._likely = pieces
        self.worker.wake()

    def step(self, now: float) -> float | None:
        """Make the piece that is needed soonest."""
        with self._changed:
            self._likely = [piece for piece in self._likely if piece not in self._made]
            missing = (piece for piece in (*self._wanted, *self._likely) if piece not in self._made)
            piece = next((piece for piece in missing if piece.voice not in self._damaged), None)
        if piece is None:
            return None
        if (made := self._make(piece)) is not None:
            with self._changed:
                self._made[piece] = made
                while sum(len(kept) for kept in self._made.values() if isinstance(kept, np.ndarray)) > SAMPLES_KEPT:
                    self._made.popitem(last=False)
                self._changed.notify_all()
        return 0

    def _pieces(self, lines: Sequence[str], language: str) -> list[Piece]:
        file = chosen_voice(self._folder, language)
        if file is None or (voice := (file, file.stat().st_mtime_ns)) in self._damaged:
            return [Piece(line, language, None) for line in lines]
        return [Piece(clause, language, voice) for line in lines for clause in clauses(line)]

    def _make(self, piece: Piece) -> Sound | DeviceError | None:
        try:
            return self._load(piece.voice).say(piece.words) if piece.voice else speak(piece.words, piece.language)
        except DeviceError as error:
            return error
        except Exception as error:  # onnxruntime's errors share no narrower base
            if piece.voice is None:
                raise
            logger.warning("The voice %s is damaged, so espeak-ng speaks instead: %s", piece.voice[0], error)
            self._damaged.add(piece.voice)
            return None

    def _load(self, voice: tuple[Path, int]) -> PiperVoice:
        if self._loaded is None or self._loaded[0] != voice:
            self._loaded = None  # so that two are never in memory
            self._loaded = voice, PiperVoice(voice[0], self._threads)
        return self._loaded[1]
