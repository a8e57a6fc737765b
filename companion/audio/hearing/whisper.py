"""Whisper at work: how likely any words are, given a short sound."""

import os
from collections.abc import Iterable
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from companion.audio.recordings import RATE, Sound

from .tokeniser import Tokeniser, Tokens

Floats = NDArray[np.float32]

LAYERS, HEADS, WIDTH, POSITIONS = 6, 8, 512, 1500
"""The shape of the base model. A position is 20 ms of sound."""
SAMPLES_A_POSITION = RATE // 50
SILENT_POSITIONS = 10
"""How much silence is encoded after the sound. The rest of the 30 s comes from the stored summary."""
SUMMARY_STEP = 10
"""The summary keeps one position in this many, which stands for them all."""
LOUDNESS = 0.05

ENCODER, DECODER, TOKENS, SUMMARY = "encoder.onnx", "decoder.onnx", "tokens.npz", "silence.npz"
_MEMORIES = [f"{part}{layer}" for layer in range(LAYERS) for part in "kv"]
_TIME_AXES = [2, 1] * LAYERS
_NOTHING = [np.zeros(shape, np.float32) for shape in ((HEADS, WIDTH // HEADS, 0), (HEADS, 0, WIDTH // HEADS))] * LAYERS


def open_network(model: Path | bytes, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # or each would keep its peak for good
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Whisper:
    """The model in a folder that `download_model` has filled."""

    def __init__(self, folder: Path, threads: int) -> None:
        self._encoder, self._decoder = (open_network(folder / name, threads) for name in (ENCODER, DECODER))
        with np.load(folder / SUMMARY) as summary:
            self._summary = list(summary.values())
        self.tokeniser = Tokeniser.load(folder / TOKENS)

    def listen(self, sound: Sound) -> "Transcriber":
        count = len(sound) // SAMPLES_A_POSITION + SILENT_POSITIONS
        later = [
            np.ascontiguousarray(np.delete(memory, np.s_[: count // SUMMARY_STEP], axis))
            for memory, axis in zip(self._summary, _TIME_AXES * 2, strict=True)
        ]
        bias = np.pad(np.full(later[0].shape[2], np.log(SUMMARY_STEP), np.float32), (0, count))
        encoded = _encode(self._encoder, sound, count, later[: len(_MEMORIES)], bias)
        heard = {
            f"heard_{name}": np.concatenate([silence, speech], axis)
            for name, silence, speech, axis in zip(
                _MEMORIES, later[len(_MEMORIES) :], encoded[len(_MEMORIES) :], _TIME_AXES, strict=True
            )
        }
        return Transcriber(self._decoder, heard | {"bias": bias}, self.tokeniser)


class Transcriber:
    """The decoder's opinion of any lines for one sound. Each beginning of a line is worked out only once."""

    def __init__(self, decoder: onnxruntime.InferenceSession, heard: dict[str, Floats], tokeniser: Tokeniser) -> None:
        self._decoder, self._heard, self._memories = decoder, heard, _NOTHING
        opening, self._end = tokeniser.opening, tokeniser.end
        self._opening = len(opening)
        after = self._decode(opening, range(len(opening)), np.tri(len(opening), dtype=bool))
        self._next: dict[Tokens, Floats] = {(): after[-1].copy()}
        self._totals: dict[Tokens, float] = {(): 0.0}
        self._places: dict[Tokens, int] = {}

    def study(self, lines: Iterable[Tokens]) -> None:
        """Work out what may follow these lines, all in one pass, which is far quicker than one at a time."""
        beginnings = dict.fromkeys(line[:length] for line in lines for length in range(1, len(line) + 1))
        if not (new := [line for line in beginnings if line not in self._next]):
            return
        self._places |= {line: place for place, line in enumerate(new, self._opening + len(self._places))}
        sees = np.zeros((len(new), self._opening + len(self._places)), bool)
        sees[:, : self._opening] = True
        for row, line in zip(sees, new, strict=True):
            row[[self._places[line[:length]] for length in range(1, len(line) + 1)]] = True
        after = self._decode([line[-1] for line in new], [self._opening + len(line) - 1 for line in new], sees)
        for line, chances in zip(new, after, strict=True):
            self._next[line], self._totals[line] = chances, self.surprise(line)

    def after(self, line: Tokens) -> Floats:
        """The log probability of each token coming next."""
        if line not in self._next:
            self.study([line])
        return self._next[line]

    def likeliest_after(self, line: Tokens) -> int:
        """A piece of text, or the end."""
        return int(self.after(line)[: self._end + 1].argmax())

    def surprise(self, line: Tokens) -> float:
        """The negative log probability that what was said begins like this."""
        return -float(self.after(line[:-1])[line[-1]]) + self._totals[line[:-1]] if line else 0.0

    def _decode(self, tokens: Iterable[int], positions: Iterable[int], sees: NDArray[np.bool_]) -> Floats:
        inputs = {
            "tokens": np.fromiter(tokens, np.int64),
            "positions": np.fromiter(positions, np.int64),
            "mask": np.where(sees, np.float32(0), np.float32(-1e9)),
            **dict(zip(_MEMORIES, self._memories, strict=True)),
        }
        chances: Floats
        chances, *self._memories = self._decoder.run(None, inputs | self._heard)
        return chances


def summarise_silence(encoder: onnxruntime.InferenceSession) -> list[Floats]:
    """The keys and values of a whole 30 s that open with something like speech, thinned out."""
    memories = _encode(encoder, sound_to_summarise(), POSITIONS, _NOTHING, np.zeros(POSITIONS, np.float32))
    kept = np.arange(SUMMARY_STEP // 2, POSITIONS, SUMMARY_STEP)
    return [memory.take(kept, axis) for memory, axis in zip(memories, _TIME_AXES * 2, strict=True)]


def sound_to_summarise() -> Sound:
    """A second and a half of made-up vowels."""
    time = np.arange(3 * RATE // 2) / RATE
    pitch = 130 + 30 * np.sin(5 * time)
    overtones = np.arange(1, 40)[:, None]
    formants = np.exp(-(((overtones * pitch - 550 - 250 * np.sin(17 * time)) / 150) ** 2))
    formants += 0.4 * np.exp(-(((overtones * pitch - 1600 - 600 * np.sin(11 * time)) / 200) ** 2)) + 0.02
    vowels = (formants * np.sin(overtones * np.cumsum(pitch) * 2 * np.pi / RATE)).sum(axis=0) * np.sin(12 * time) ** 2
    return np.asarray(vowels / vowels.std() + np.random.default_rng(0).normal(0, 0.04, len(time)), np.float32)


def _encode(
    encoder: onnxruntime.InferenceSession, sound: Sound, count: int, later: list[Floats], bias: Floats
) -> list[Floats]:
    padded = np.pad(sound * (LOUDNESS / max(float(sound.std()), 1e-6)), (0, count * SAMPLES_A_POSITION - len(sound)))
    inputs = {"spectrogram": _spectrogram(padded)[None], "positions": np.arange(count), "bias": bias}
    memories: list[Floats] = encoder.run(None, inputs | dict(zip(_MEMORIES, later, strict=True)))
    return memories


def _spectrogram(sound: Sound) -> Floats:
    """The log-mel spectrogram that Whisper was trained on: 25 ms windows, 10 ms apart."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(sound, 200, "reflect"), 400)[:-1:160]
    power = (np.abs(np.fft.rfft(windows * np.hanning(401)[:-1])) ** 2).astype(np.float32)
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", MEL_BANDS, power), 1e-10))  # einsum wakes no BLAS threads
    return np.asarray(np.maximum(levels, levels.max() - 8) / 4 + 1, np.float32)


def _mel_bands() -> Floats:
    """Eighty triangles of equal area on Slaney's scale, which is linear up to 1 kHz."""
    mels = np.linspace(0, 15 + 27 * np.log(8) / np.log(6.4), 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    hertz = np.linspace(0, RATE / 2, 201)
    return np.array([np.interp(hertz, band, [0, 2 / (band[2] - band[0]), 0]) for band in corners], np.float32)


MEL_BANDS = _mel_bands()
