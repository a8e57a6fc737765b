"""Tiles, targets and loss for the index detector."""

import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.decoding import STRIDE, USUAL_INDEX_HEIGHT
from companion.vision.cards.detection import Floats
from companion.vision.cards.preprocessing import crop, detector_input, white_of
from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random, between, pick
from models.training.scenes.canvas import SIZE, Label, Scene
from models.training.scenes.photography import burnt_out, relit

from .fitting import Batch

TILE, TILES_PER_BATCH = 160, 16
RELIT_SHARE = 0.35
CELLS = TILE // STRIDE
ROWS, COLUMNS = np.mgrid[:CELLS, :CELLS]
# Targets are the detector's eight maps, then how much each cell counts as background, and for the pose.
BACKGROUND, POSE = 8, 9
POSE_WEIGHTS = torch.tensor([0.5, 0.5, 1.0, 1.0, 2.0, 0.2, 0.2]).view(1, 7, 1, 1)


def samples(scenes: list[Scene]) -> Tensor:
    """Typical input, for exporting and quantising."""
    return torch.from_numpy(np.stack([_tile(scene, 0, np.random.default_rng(0))[0] for scene in scenes]))


def batches(scenes: list[Scene], burnt_share: float, random: Random) -> Iterator[Batch]:
    while True:
        examples = [_tile(pick(random, scenes), burnt_share, random) for _ in range(TILES_PER_BATCH)]
        tiles, targets = zip(*examples, strict=True)
        yield np.stack(tiles), np.stack(targets)


def heat_loss(logit: Tensor, wanted: Tensor, background: Tensor) -> Tensor:
    """A focal loss on one map, summed over the batch. `background` says where a false peak counts."""
    heat = logit.sigmoid()
    missed = -functional.logsigmoid(logit) * (1 - heat) ** 2 * (wanted == 1)
    imagined = -functional.logsigmoid(-logit) * heat**2 * (1 - wanted) ** 4 * background
    total: Tensor = 1.5 * missed.sum() + imagined.sum()
    return total


def in_any_light(part: Picture, picture: Picture, random: Random) -> Picture:
    """A detector's input for a part of a picture, sometimes relit, and never white-balanced quite right."""
    if random.random() < RELIT_SHARE:
        part = picture = relit(part, random)
    return detector_input(part, white_of(picture) / between(random, 0.6, 1.15))


def loss(maps: Tensor, targets: Tensor) -> Tensor:
    pose_error = (maps[:, 1:] - targets[:, 1:8]).abs() * POSE_WEIGHTS * targets[:, POSE : POSE + 1]
    heat_error = heat_loss(maps[:, 0], targets[:, 0], targets[:, BACKGROUND])
    return (heat_error + pose_error.sum()) / (targets[:, 0] == 1).sum().clamp(min=8)


def _tile(scene: Scene, burnt_share: float, random: Random) -> tuple[Picture, Floats]:
    picture = scene.picture()
    readable = [label.index for label in scene.labels if label.readable]
    corner, index = random.uniform(0, SIZE - TILE, 2), None
    if readable and random.random() < 0.8:
        index = pick(random, readable)
        corner = np.array([index.centre.real, index.centre.imag]) - random.uniform(20, TILE - 20, 2)
    left, top = corner.clip(0, SIZE - TILE).astype(int).tolist()
    targets = np.zeros((10, CELLS, CELLS), np.float32)
    targets[BACKGROUND] = 1
    for label in scene.labels:
        _mark(targets, label, label.index.centre.real - left, label.index.centre.imag - top)
    tile = picture[top : top + TILE, left : left + TILE]
    if index and burnt_share and random.random() < burnt_share:
        tile = burnt_out(tile, random, crop(picture, index))
        return detector_input(tile, white_of(tile)), targets
    return in_any_light(tile, picture, random), targets


def _mark(targets: Floats, label: Label, x: float, y: float) -> None:
    index = label.index
    if not label.glimpsed or min(x, y, TILE - x, TILE - y) < -index.size / 2:
        return
    x_cell, y_cell = x / STRIDE, y / STRIDE
    distance = np.hypot(COLUMNS - round(x_cell), ROWS - round(y_cell))
    spread = max(0.7, index.size / STRIDE / 8)
    cut_by_tile = min(x, y, TILE - 3 - x, TILE - 3 - y) < index.size / 5
    if cut_by_tile or not label.readable or not 10 < index.size < 75:
        targets[BACKGROUND][distance <= 2.5 * spread] = 0
        return
    heat = np.exp(-(distance**2) / (2 * spread**2))
    near = (heat > targets[0]) & (distance <= max(1.5, 1.3 * spread))
    targets[0] = np.maximum(targets[0], heat)
    way = index.offset_to(index.middle)
    pose = math.cos(index.angle), math.sin(index.angle), math.log(index.size / USUAL_INDEX_HEIGHT), way.imag, -way.real
    targets[1][near], targets[2][near] = x_cell - COLUMNS[near], y_cell - ROWS[near]
    targets[3:8, near] = np.array(pose)[:, None]
    targets[POSE][near] = heat[near] / max(1.0, heat[near].sum())
