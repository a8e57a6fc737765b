"""What the adapter studies next: lines of like length, and more of those whose last word it gets wrong."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from companion.audio.recordings import RATE, Sound

Said = tuple[Sound, str, float]
"""A sound with no silence around it, its words, and how often it is drawn."""
PAIRED_SHARE = 0.12
SHORT_SAMPLES = 18_000
"""Longer clips cost more, and are drawn less often."""
EASIEST, HARDEST, EACH_MARK = 0.25, 2.0, 0.15
"""A word's hardness is a running mean of its lines' losses, each held between the first two."""


class LineSampler:
    """Draws batches of lines, and learns from their losses which to draw more often."""

    def __init__(self, said: Sequence[Said]) -> None:
        self._lengths = np.array([len(sound) for sound, _, _ in said])
        self._shares = np.array([share for _, _, share in said]) / self._lengths.clip(min=SHORT_SAMPLES)
        words, self._words = np.unique([text.rpartition(" ")[2] for _, text, _ in said], return_inverse=True)
        self.hardness = np.ones(len(words))

    def draw(self, batches: int, size: int, random: np.random.Generator) -> NDArray[np.int64]:
        """The places of some lines, a batch to a row."""
        shares = self._shares * self.hardness[self._words]
        drawn = random.choice(len(shares), batches * size, p=shares / shares.sum())
        alike = drawn[np.argsort(self._lengths[drawn] * random.uniform(0.95, 1.05, len(drawn)))]
        return random.permutation(alike.reshape(batches, size))

    def mark(self, places: NDArray[np.int64], losses: NDArray[np.float32]) -> None:
        for word, loss in zip(self._words[places], losses.clip(EASIEST, HARDEST), strict=True):
            self.hardness[word] += EACH_MARK * (loss - self.hardness[word])


def in_pairs(said: Sequence[Said], remarks: Sequence[Said]) -> Iterator[Said]:
    """A short line and another, or a real remark, too close together to be cut apart, with the words of both."""
    random, short = np.random.default_rng(0), [line for line in said if len(line[0]) < 1.5 * RATE]
    for _ in range(round(PAIRED_SHARE * len(said))):
        pair = [
            lines[int(random.integers(len(lines)))] for lines in (short, remarks if random.random() < 0.6 else short)
        ]
        (first, words, _), (second, more, _) = pair[:: random.choice((1, -1))]
        second = np.pad(second / second.std() * random.lognormal(0, 0.3), (int(random.integers(RATE // 4)), 0))
        yield np.concatenate([first / first.std(), second], dtype=np.float32), f"{words}, {more}", 1.0
