"""Scenes on disk, in numbered files that each depend only on the seed and their number."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from enum import IntEnum
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np

from models.training.artwork.published import load_artwork
from models.training.caching import cached

from .canvas import Scene
from .cards import make_cards, make_foreign_cards, make_sleeved_cards
from .clutter import make_clutter
from .jokers import (
    make_coloured_table,
    make_emblems,
    make_indexed_jokers,
    make_pub_table,
    make_published_jokers,
    make_whole_jokers,
)
from .mats import make_mat

SCENES_PER_SHARD = 500


class Kind(IntEnum):
    """The kinds of scene, each with the number of its first shard."""

    CARDS = 0
    CLUTTER = 1000
    PUBLISHED_JOKERS = 2000
    EMBLEMS = 3000
    INDEXED_JOKERS = 4000
    WHOLE_JOKERS = 5000
    PUB = 6000
    SLEEVED = 7000
    COLOURED = 8000
    FOREIGN = 11000
    MATS = 12000


_MAKERS = {
    Kind.CARDS: make_cards,
    Kind.CLUTTER: make_clutter,
    Kind.PUBLISHED_JOKERS: make_published_jokers,
    Kind.EMBLEMS: make_emblems,
    Kind.INDEXED_JOKERS: make_indexed_jokers,
    Kind.WHOLE_JOKERS: make_whole_jokers,
    Kind.PUB: make_pub_table,
    Kind.SLEEVED: make_sleeved_cards,
    Kind.COLOURED: make_coloured_table,
    Kind.FOREIGN: make_foreign_cards,
    Kind.MATS: make_mat,
}


def scenes_of(work: Path, seed: int, counts: dict[Kind, int], workers: int) -> list[Scene]:
    """The scenes in the first shards of these kinds, making any that are missing."""
    (work / "scenes").mkdir(exist_ok=True)
    paths = {
        (kind, kind + number): work / "scenes" / f"{seed}-{kind + number}.pickle"
        for kind, count in counts.items()
        for number in range(count)
    }
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        missing = (shard for shard, path in paths.items() if not path.exists())
        for job in [pool.submit(_make_shard, work, seed, *shard, paths[shard]) for shard in missing]:
            job.result()
    return [scene for path in paths.values() for scene in pickle.loads(path.read_bytes())]


def _make_shard(work: Path, seed: int, kind: Kind, number: int, path: Path) -> None:
    cv2.setNumThreads(1)
    artwork, random = load_artwork(work / "artwork"), np.random.default_rng([seed, number])
    cached(path, lambda: [_MAKERS[kind](artwork, random) for _ in range(SCENES_PER_SHARD)])
    print(f"scenes: shard {number} made", flush=True)
