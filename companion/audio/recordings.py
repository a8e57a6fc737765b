"""Sound as this package takes it, mono floats at 16 kHz, and the files that it comes from and goes to."""

import io
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from companion.errors import BadInputError, TooLargeError
from companion.facts import Fact

Sound = NDArray[np.float32]
RATE = 16_000
MOST_SECONDS, MOST_MEGABYTES = 30, 10
MOST_BYTES = MOST_MEGABYTES << 20
MOST_CHANNELS, RATES = 8, range(4_000, 192_001)


class RecordingBroken(Fact): ...


class RecordingTooLong(Fact):
    seconds: int


class RecordingTooLarge(Fact):
    megabytes: int


class RecordingUnreadable(Fact):
    reason: str


def decode_recording(data: bytes) -> Sound:
    """The loudest channel of a sound file. An average would cancel out channels that are wired in opposition."""
    if len(data) > MOST_BYTES:
        raise TooLargeError(RecordingTooLarge(MOST_MEGABYTES), "too_large")
    broken = BadInputError(RecordingBroken(), "bad_sound")
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            if file.channels > MOST_CHANNELS or file.samplerate not in RATES:
                raise broken
            if file.frames > MOST_SECONDS * file.samplerate:
                raise TooLargeError(RecordingTooLong(MOST_SECONDS), "too_large")
            channels, rate = file.read(file.frames, "float32", always_2d=True).T, file.samplerate
    except soundfile.SoundFileError:
        raise broken from None
    if not (np.abs(channels) < 1 << 32).all():  # which is also false for what is not a number
        raise broken
    return resample(channels[np.abs(channels).sum(axis=1).argmax()], rate)


def load_recording(path: Path) -> Sound:
    try:
        with path.open("rb") as file:
            return decode_recording(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadInputError(RecordingUnreadable(str(error.strerror)), "bad_sound") from None


def resample(sound: Sound, rate: int) -> Sound:
    return np.asarray(soxr.resample(sound, rate, RATE), np.float32)


def to_wav(sound: Sound) -> bytes:
    soundfile.write(file := io.BytesIO(), np.clip(sound, -1, 1), RATE, "PCM_16", format="WAV")
    return file.getvalue()
