"""Tiles, targets and loss for the finder."""

import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.indices import FINDER_STRIDE, USUAL_INDEX_HEIGHT, Floats, exposure_gain, finder_input

from .face import Random, between, pick
from .networks import Finder
from .scenes import SIZE, Label, Scene

TILE, TILES_PER_BATCH = 160, 16
CELLS = TILE // FINDER_STRIDE
# Targets are the finder's eight maps, then how much each cell counts as background, and for the pose.
BACKGROUND, POSE = 8, 9
POSE_WEIGHTS = torch.tensor([0.5, 0.5, 1.0, 1.0, 2.0, 0.2, 0.2]).view(1, 7, 1, 1)


def finder_losses(finder: Finder, scenes: list[Scene], random: Random) -> Iterator[Tensor]:
    while True:
        tiles, targets = zip(*(_tile(pick(random, scenes), random) for _ in range(TILES_PER_BATCH)), strict=True)
        batch = torch.from_numpy(np.stack(tiles)).contiguous(memory_format=torch.channels_last)
        yield _loss(finder(batch), torch.from_numpy(np.stack(targets)))


def heat_loss(logit: Tensor, wanted: Tensor, background: Tensor) -> Tensor:
    """A focal loss on one map, summed over the batch. `background` says where a false peak counts."""
    heat = logit.sigmoid()
    missed = -functional.logsigmoid(logit) * (1 - heat) ** 2 * (wanted == 1)
    imagined = -functional.logsigmoid(-logit) * heat**2 * (1 - wanted) ** 4 * background
    loss: Tensor = 1.5 * missed.sum() + imagined.sum()
    return loss


def _loss(maps: Tensor, targets: Tensor) -> Tensor:
    pose_error = (maps[:, 1:] - targets[:, 1:8]).abs() * POSE_WEIGHTS * targets[:, POSE : POSE + 1]
    heat_error = heat_loss(maps[:, 0], targets[:, 0], targets[:, BACKGROUND])
    return (heat_error + pose_error.sum()) / (targets[:, 0] == 1).sum().clamp(min=8)


def _tile(scene: Scene, random: Random) -> tuple[Floats, Floats]:
    picture = scene.picture()
    readable = [label.spot for label in scene.labels if label.readable]
    corner = random.uniform(0, SIZE - TILE, 2)
    if readable and random.random() < 0.8:
        spot = pick(random, readable)
        corner = np.array([spot.x, spot.y]) - random.uniform(20, TILE - 20, 2)
    left, top = corner.clip(0, SIZE - TILE).astype(int).tolist()
    targets = np.zeros((10, CELLS, CELLS), np.float32)
    targets[BACKGROUND] = 1
    for label in scene.labels:
        _mark(targets, label, label.spot.x - left, label.spot.y - top)
    gain = exposure_gain(picture) * between(random, 0.6, 1.15)
    return finder_input(picture[top : top + TILE, left : left + TILE], gain), targets


def _mark(targets: Floats, label: Label, x: float, y: float) -> None:
    spot = label.spot
    if not label.glimpsed or min(x, y, TILE - x, TILE - y) < -spot.height / 2:
        return
    rows, columns = np.mgrid[:CELLS, :CELLS]
    x_cell, y_cell = x / FINDER_STRIDE, y / FINDER_STRIDE
    distance = np.hypot(columns - round(x_cell), rows - round(y_cell))
    spread = max(0.7, spot.height / FINDER_STRIDE / 8)
    cut_by_tile = min(x, y, TILE - 3 - x, TILE - 3 - y) < spot.height / 5
    if cut_by_tile or not label.readable or not 10 < spot.height < 75:
        targets[BACKGROUND][distance <= 2.5 * spread] = 0
        return
    heat = np.exp(-(distance**2) / (2 * spread**2))
    near = (heat > targets[0]) & (distance <= max(1.5, 1.3 * spread))
    targets[0] = np.maximum(targets[0], heat)
    cos, sin = math.cos(spot.angle), math.sin(spot.angle)
    to_x, to_y = (spot.card_x - spot.x) / spot.height, (spot.card_y - spot.y) / spot.height
    pose = (cos, sin, math.log(spot.height / USUAL_INDEX_HEIGHT), to_y * cos - to_x * sin, -to_x * cos - to_y * sin)
    targets[1][near], targets[2][near] = x_cell - columns[near], y_cell - rows[near]
    targets[3:8, near] = np.array(pose)[:, None]
    targets[POSE][near] = heat[near] / max(1.0, heat[near].sum())
