"""Slow results kept on disk, so that a run carries on from where it stopped."""

import pickle
from collections.abc import Callable
from pathlib import Path

from .artwork.drawing import T


def cached(path: Path, make: Callable[[], T]) -> T:
    if not path.exists():
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(make()))
        unfinished.replace(path)
    kept: T = pickle.loads(path.read_bytes())
    return kept
