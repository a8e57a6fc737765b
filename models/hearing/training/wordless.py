"""Sounds with no words in them. Without these, the adapter learns to take any thump, laugh or murmur for a call."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from companion.audio.recordings import RATE, Sound, load_recording

from ..digits import trimmed
from .sampling import Said

LONGEST_SECONDS, SCRAP_SECONDS = 2.0, (0.06, 0.2)
REPEATS_OF_A_NOISE, BACKWARDS_SHARE, SCRAP_SHARE = 5.0, 0.05, 0.025
LAUGHS = "*/en/dr-7-*.ogg"


def noises(packages: Path) -> list[Sound]:
    """The sound effects of Tux Paint and Fish Fillets: animals, tools, dishes, music, laughs and mumbling."""
    stamps = (path for path in packages.rglob("stamps/**/*.ogg") if "symbols" not in path.parts)
    paths = [path for path in stamps if "_desc" not in path.name]
    paths += [path for name in ("*/en/*-x-*.ogg", LAUGHS) for path in packages.rglob(f"fillets-ng/sound/{name}")]
    sounds = map(load_recording, sorted(paths))
    return [trimmed(sound)[: round(LONGEST_SECONDS * RATE)] for sound in sounds if sound.any()]


def wordless(noises: Sequence[Sound], voices: Sequence[Sound]) -> Iterator[Said]:
    """The noises, some of the voices played backwards, and scraps of them too short to be a word."""
    random = np.random.default_rng(0)
    yield from ((noise, "", REPEATS_OF_A_NOISE) for noise in noises)
    for voice in voices:
        length = round(RATE * random.uniform(*SCRAP_SECONDS))
        if random.random() < BACKWARDS_SHARE:
            yield voice[::-1].copy(), "", 1.0
        elif random.random() < SCRAP_SHARE and len(voice) > RATE:
            yield (voice[:length] if random.random() < 0.5 else voice[-length:]), "", 1.0
