"""Cutting sound into utterances, wherever it dips below its own peaks or sinks into the room.

A detector of speech would not do: in a pub there is always speech. Nor would waiting for quiet, which may never come.
"""

from collections import deque
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from companion.audio.recordings import RATE, Sound

FRAME = RATE // 50
"""Lengths below are in these frames of 20 ms."""
SMOOTHING, SHORTEST, MARGIN, LONGEST, ROOM_MEMORY = 3, 5, 11, 200, 400
LONGEST_JOINED = 300
PAUSE, DIP, SYLLABLE = 15, 7, 22
"""A pause ends any utterance. A deep dip ends one of more than a syllable."""
STANDS_OUT_DECIBELS, VOICE_RANGE_DECIBELS, DEEP_DECIBELS, SILENT_DECIBELS = 7.0, 18.0, 22.0, -80.0
TRAILING_DECIBELS = 3.0
"""Once an utterance has begun, it need stand out by this much less: voices trail off."""
FADING_DECIBELS = 0.3
"""How much of a peak is forgotten each frame: less than a room's echo fades, so that an echo is never an utterance."""
ROOM_PERCENTILE, ABRUPT_DECIBELS = 15, 12.0
_VOICE_BAND = slice(200 * FRAME // RATE, 7000 * FRAME // RATE)


@dataclass(frozen=True)
class Utterance:
    sound: Sound = field(repr=False, compare=False)
    """With a margin on each side."""
    start: float
    end: float
    """When the speech itself starts and ends, in seconds."""
    is_cut_off: bool = False
    """Whether it was loud from the first instant of listening, so that its beginning may be missing."""

    def joined(self, later: "Utterance") -> "Utterance":
        """Both as one, with little of the pause between them. Of long ones, it keeps the parts that meet."""
        spare = max(0, round(min(later.start - self.end, (MARGIN + DIP) * FRAME / RATE) * RATE) - DIP * FRAME)
        first, second = self.sound[: len(self.sound) - spare // 3], later.sound[2 * spare // 3 :]
        first = first[-max(LONGEST_JOINED * FRAME - len(second), LONGEST_JOINED * FRAME // 2) :]
        sound = np.concatenate([first, second])[: LONGEST_JOINED * FRAME]
        return Utterance(sound, self.start, later.end, self.is_cut_off)


def find_utterances(recording: Sound, start: float = 0) -> list[Utterance]:
    """Each stretch of speech in a whole recording, which began at that time."""
    finder = UtteranceFinder()
    return [*finder.add(recording, start + len(recording) / RATE), *finder.finish()]


def stands_out(utterance: Utterance) -> float:
    """By how many decibels its loudest parts are above its margins."""
    quiet, loud = np.percentile(_decibels(_frame_powers(utterance.sound)), (ROOM_PERCENTILE / 2, 90))
    return float(loud - quiet)


class UtteranceFinder:
    """Takes sound as it comes, and gives back each utterance once it has ended."""

    def __init__(self) -> None:
        self.room: deque[float] = deque(maxlen=ROOM_MEMORY)
        """The levels of the latest frames."""
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.level = self._peak = SILENT_DECIBELS
        """How loud the latest sound was, in decibels below full scale."""
        self._sound: Sound = np.zeros(0, np.float32)
        self._powers: list[float] = []
        self._levels: list[float] = []
        """Of each frame of `_sound` that has been looked at."""
        self._loud: list[int] = []
        """The loud frames of the utterance under way."""
        self._began, self._is_first = 0.0, True

    @property
    def room_level(self) -> float:
        return float(np.percentile(self.room or [SILENT_DECIBELS], ROOM_PERCENTILE))

    @property
    def found_until(self) -> float:
        """The time up to which every utterance has been given back. It stays put while somebody is speaking."""
        return self._began + (self._loud[0] if self._loud else len(self._levels)) * FRAME / RATE

    def add(self, sound: Sound, now: float) -> list[Utterance]:
        """Take the sound that has come up to `now`."""
        self._sound = np.concatenate([self._sound, sound])
        self._began = now - len(self._sound) / RATE
        powers = _frame_powers(self._sound[len(self._levels) * FRAME :])
        self.room.extend(levels := _decibels(powers))
        self.level = float(levels.max()) if len(levels) else self.level
        floor = self.room_level + STANDS_OUT_DECIBELS
        return [utterance for power in powers.tolist() if (utterance := self._look_at(power, floor))]

    def finish(self) -> list[Utterance]:
        """Give up whatever is waiting for its pause, and keep no sound."""
        utterance = self._cut(len(self._levels))
        self._start_afresh()
        return [utterance] if utterance else []

    def _look_at(self, power: float, floor: float) -> Utterance | None:
        self._powers = [*self._powers, power][-SMOOTHING:]
        level = 10 * np.log10(sum(self._powers) / len(self._powers))
        self._peak = max(level, self._peak - FADING_DECIBELS)
        if level > max(floor - bool(self._loud) * TRAILING_DECIBELS, self._peak - VOICE_RANGE_DECIBELS):
            self._loud.append(len(self._levels))
        self._levels.append(level)
        frames, loud = len(self._levels), self._loud
        if not loud:
            self._forget(frames - MARGIN)
            return None
        quiet = self._levels[loud[-1] + 1 :]
        is_dip = len(quiet) >= DIP and loud[-1] - loud[0] > SYLLABLE and min(quiet) < self._peak - DEEP_DECIBELS
        if is_dip or len(quiet) >= PAUSE:
            return self._cut(min(frames, loud[-1] + 1 + MARGIN))
        if frames - loud[0] >= LONGEST:
            spells = np.convolve(self._levels, np.ones(DIP), "same")[LONGEST // 4 : -SYLLABLE]
            return self._cut(LONGEST // 4 + int(spells.argmin()))
        return None

    def _cut(self, end: int) -> Utterance | None:
        """The utterance in the first frames, if they hold more than a click."""
        loud = [frame for frame in self._loud if frame < end]
        self._loud, utterance = self._loud[len(loud) :], None
        if len(loud) >= SHORTEST:
            start, stop = (self._began + frame * FRAME / RATE for frame in (loud[0], loud[-1] + 1))
            is_cut_off = self._is_first and self._levels[0] > max(self._levels[:end]) - ABRUPT_DECIBELS
            utterance = Utterance(self._sound[: end * FRAME], start, stop, bool(is_cut_off and loud[0] == 0))
        self._forget(max(loud[-1] + 1 + DIP // 2, end - MARGIN) if loud and not self._loud else end)
        return utterance

    def _forget(self, frames: int) -> None:
        if (frames := min(frames, len(self._levels))) > 0:
            self._sound, self._levels = self._sound[frames * FRAME :], self._levels[frames:]
            self._loud = [frame - frames for frame in self._loud]
            self._began, self._is_first = self._began + frames * FRAME / RATE, False


def _frame_powers(sound: Sound) -> NDArray[np.float64]:
    """The power of each frame above 200 Hz, which leaves out hum and thumps."""
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME) * np.hanning(FRAME)
    power = (np.abs(np.fft.rfft(frames)[:, _VOICE_BAND]) ** 2).sum(axis=1) * 16 / 3 / FRAME**2
    return np.asarray(np.maximum(power, 10 ** (SILENT_DECIBELS / 10)))


def _decibels(powers: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(10 * np.log10(powers))
