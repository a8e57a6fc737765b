"""Pictures, targets and loss for the card detector, which finds cards whether or not their indices show."""

import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.decoding import COLOURED_MAP, JOKER_MAP, STRIDE, USUAL_CARD_REACH
from companion.vision.cards.detection import Floats
from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random, pick, resized
from models.training.scenes.canvas import SIZE, Scene
from models.training.scenes.whole_cards import WholeCard, whole_cards

from .fitting import Batch
from .index_detector import BACKGROUND, POSE, heat_loss, in_any_light

SIDE, PICTURES_PER_BATCH = 160, 16
CELLS, SHRINK = SIDE // STRIDE, SIDE / SIZE
ROWS, COLUMNS = np.mgrid[:CELLS, :CELLS]
COLOURED_BACKGROUND = 10
"""Targets are as the index detector's, then how much each cell counts as background for the coloured cards."""
POSE_WEIGHTS = torch.tensor([0.1, 0.1, 0.7, 0.7, 2.0]).view(1, 5, 1, 1)


def samples(scenes: list[Scene]) -> Tensor:
    """Typical input, for exporting and quantising."""
    return torch.from_numpy(np.stack([_example(scene, np.random.default_rng(0))[0] for scene in scenes]))


def batches(scenes: list[Scene], random: Random) -> Iterator[Batch]:
    while True:
        examples = [_example(pick(random, scenes), random) for _ in range(PICTURES_PER_BATCH)]
        yield np.stack([picture for picture, _ in examples]), np.stack([targets for _, targets in examples])


def loss(maps: Tensor, targets: Tensor) -> Tensor:
    pose = ((maps[:, 1:6] - targets[:, 1:6]).abs() * POSE_WEIGHTS).sum(dim=1)
    joker = functional.binary_cross_entropy_with_logits(maps[:, JOKER_MAP], targets[:, JOKER_MAP], reduction="none")
    total = ((pose + joker) * targets[:, POSE]).sum()
    for heat, background in ((0, BACKGROUND), (COLOURED_MAP, COLOURED_BACKGROUND)):
        total += heat_loss(maps[:, heat], targets[:, heat], targets[:, background])
    return total / (targets[:, [0, COLOURED_MAP]] == 1).sum().clamp(min=8)


def _example(scene: Scene, random: Random) -> tuple[Picture, Floats]:
    picture, targets = scene.picture(), np.zeros((11, CELLS, CELLS), np.float32)
    cards = whole_cards(scene.labels)
    # Other kinds of scene leave their backs unlabelled.
    targets[BACKGROUND], targets[COLOURED_BACKGROUND] = 1, any(card.is_coloured for card in cards)
    for card in cards:
        _mark(targets, card)
        if random.random() < 0.3:
            card.hide_indices(picture, random)
    small = resized(picture, SIDE, SIDE)
    return in_any_light(small, small, random), targets


def _mark(targets: Floats, card: WholeCard) -> None:
    face, reach = card.face, card.face.size * SHRINK
    x, y = (along * SHRINK / STRIDE for along in (face.centre.real, face.centre.imag))
    distance, spread = np.hypot(COLUMNS - round(x), ROWS - round(y)), max(0.8, reach / STRIDE / 5)
    # A lightly tinted card may count as either kind.
    if card.is_coloured or not card.is_open:
        targets[BACKGROUND][distance <= 3 * spread] = 0
    if not card.is_open:
        targets[COLOURED_BACKGROUND][distance <= 3 * spread] = 0
        return
    heat = np.exp(-(distance**2) / (2 * spread**2))
    near = (heat > np.maximum(targets[0], targets[COLOURED_MAP])) & (distance <= 1.5 * spread)
    its_map = COLOURED_MAP if card.is_coloured else 0
    targets[its_map] = np.maximum(targets[its_map], heat)
    targets[1][near], targets[2][near] = x - COLUMNS[near], y - ROWS[near]
    # A card looks much the same either way up, so its direction is doubled to make the two equal.
    direction = math.cos(2 * face.angle), math.sin(2 * face.angle)
    pose = (*direction, math.log(reach / USUAL_CARD_REACH), card.is_joker)
    targets[3:7, near] = np.array(pose)[:, None]
    targets[POSE][near] = heat[near] / max(1.0, heat[near].sum())
