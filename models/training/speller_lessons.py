"""Tiles, targets and loss for the speller, which finds the word JOKER."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from onnxruntime import InferenceSession
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.indices import (
    FINDER_STRIDE,
    JOKER_LABEL,
    Floats,
    Spot,
    exposure_gain,
    finder_input,
    peaks_of,
)

from .face import Random, between, pick
from .finder_lessons import heat_loss
from .fitting import one_ahead
from .networks import Finder
from .restoring import restore
from .scenes import SIZE, Label, Scene
from .word_sheets import STARTS_JOKER

TILE = 160
CELLS = TILE // FINDER_STRIDE
SPELLER_MAPS = 1 + STARTS_JOKER
"""The first peaks at the J of JOKER. The rest name every letter, which serves only to make it learn faster."""
HEAT, BACKGROUND, LETTER = range(3)
NO_LETTER = -1
HALF_SEEN, MOST_ALARMS = 0.3, 3


def speller_from(finder: Path, samples: list[Scene]) -> Finder:
    """With the layers of the finder, which already knows print."""
    speller, tiles = Finder(SPELLER_MAPS), [_tile(scene, np.random.default_rng(0))[0] for scene in samples]
    restore(speller, finder, torch.from_numpy(np.stack(tiles)))
    return speller


def wordless(scenes: list[Scene]) -> list[Scene]:
    return [Scene(one.jpeg, []) for one in scenes if all(label.rank != JOKER_LABEL for label in one.labels)]


def false_alarms(speller: InferenceSession, scenes: list[Scene]) -> list[Scene]:
    """One for each place in these wordless scenes where the speller half sees its word, labelled there."""
    alarms = []
    for scene in scenes:
        picture = scene.picture()
        heat = speller.run(None, {"picture": finder_input(picture, exposure_gain(picture))[None]})[0][0, 0]
        for row, column in peaks_of(heat, HALF_SEEN, MOST_ALARMS):
            x, y = column * FINDER_STRIDE, row * FINDER_STRIDE
            alarms.append(Scene(scene.jpeg, [Label(Spot(x, y, 0, 0, x, y), NO_LETTER, 0, 1, 1)]))
    return alarms


def speller_losses(speller: Finder, sources: list[list[Scene]], random: Random) -> Iterator[Tensor]:
    """Each batch has a tile from each source."""

    def batch() -> list[tuple[Floats, Floats]]:
        return [_tile(pick(random, source), random) for source in sources]

    for examples in one_ahead(batch):
        tiles, wanted = zip(*examples, strict=True)
        maps = speller(torch.from_numpy(np.stack(tiles)).contiguous(memory_format=torch.channels_last))
        targets = torch.from_numpy(np.stack(wanted))
        at_letters = targets[:, LETTER] != NO_LETTER
        naming = functional.cross_entropy(
            maps.permute(0, 2, 3, 1)[at_letters][:, 1:], targets[:, LETTER][at_letters].long()
        )
        finding = heat_loss(maps[:, 0], targets[:, HEAT], targets[:, BACKGROUND])
        yield finding / (targets[:, HEAT] == 1).sum().clamp(min=8) + naming


def _tile(scene: Scene, random: Random) -> tuple[Floats, Floats]:
    picture, corner = scene.picture(), random.uniform(0, SIZE - TILE, 2)
    if scene.labels:
        spot = pick(random, scene.labels).spot
        corner = np.array([spot.x + spot.card_x, spot.y + spot.card_y]) / 2 - random.uniform(45, TILE - 45, 2)
    left, top = corner.clip(0, SIZE - TILE).astype(int).tolist()
    targets = np.zeros((3, CELLS, CELLS), np.float32)
    targets[BACKGROUND], targets[LETTER] = 1, NO_LETTER
    for label in scene.labels:
        spot = label.spot
        moved = Spot(spot.x - left, spot.y - top, 0, spot.height, spot.card_x - left, spot.card_y - top)
        if label.rank == STARTS_JOKER:
            _mark_word(targets, moved)
        elif _is_inside(moved.x, moved.y, spot.height):
            targets[LETTER, round(moved.y / FINDER_STRIDE), round(moved.x / FINDER_STRIDE)] = label.rank
    tile = picture[top : top + TILE, left : left + TILE]
    planes = finder_input(tile, exposure_gain(tile) * between(random, 0.6, 1.1))
    return planes[random.permutation(3)] if random.random() < 0.5 else planes, targets


def _is_inside(x: float, y: float, height: float) -> bool:
    return min(x, y, TILE - 3 - x, TILE - 3 - y) > height / 3


def _mark_word(targets: Floats, start: Spot) -> None:
    rows, columns = np.ogrid[:CELLS, :CELLS]
    distance = np.hypot(columns - round(start.x / FINDER_STRIDE), rows - round(start.y / FINDER_STRIDE))
    spread = max(0.9, start.height / FINDER_STRIDE / 3)
    if _is_inside(start.x, start.y, start.height) and _is_inside(start.card_x, start.card_y, 0):
        targets[HEAT] = np.maximum(targets[HEAT], np.exp(-(distance**2) / (2 * spread**2)))
    else:
        targets[BACKGROUND][distance <= 3 * spread] = 0
