"""Pictures, targets and loss for the card detector, which finds cards whether or not their indices show."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.decoding import COLOURED_MAP, JOKER_MAP, STRIDE, USUAL_CARD_REACH
from companion.vision.cards.detection import Detection, Floats
from companion.vision.cards.preprocessing import CLOSER_LOOK, crop
from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random, between, pick, resized
from models.training.scenes.canvas import SIZE, Scene
from models.training.scenes.whole_cards import WholeCard, whole_cards

from .fitting import Batch
from .index_detector import BACKGROUND, POSE, heat_loss, in_any_light

SIDE, SCENES_PER_BATCH, LOOKS_PER_BATCH = 160, 13, 3
QUARTER = replace(CLOSER_LOOK, width=SIDE // 2, height=SIDE // 2)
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
        examples = [_example(pick(random, scenes), random) for _ in range(SCENES_PER_BATCH)]
        examples += [_closer_looks(scenes, random) for _ in range(LOOKS_PER_BATCH)]
        yield np.stack([picture for picture, _ in examples]), np.stack([targets for _, targets in examples])


def loss(maps: Tensor, targets: Tensor) -> Tensor:
    pose = ((maps[:, 1:6] - targets[:, 1:6]).abs() * POSE_WEIGHTS).sum(dim=1)
    joker = functional.binary_cross_entropy_with_logits(maps[:, JOKER_MAP], targets[:, JOKER_MAP], reduction="none")
    total = ((pose + joker) * targets[:, POSE]).sum()
    for heat, background in ((0, BACKGROUND), (COLOURED_MAP, COLOURED_BACKGROUND)):
        total += heat_loss(maps[:, heat], targets[:, heat], targets[:, background])
    return total / (targets[:, [0, COLOURED_MAP]] == 1).sum().clamp(min=8)


def _example(scene: Scene, random: Random) -> tuple[Picture, Floats]:
    """A whole scene, any way up."""
    picture, targets = scene.picture(), np.zeros((11, CELLS, CELLS), np.float32)
    cards, quarters, middle = whole_cards(scene.labels), int(random.integers(4)), complex(SIZE - 1, SIZE - 1) / 2
    # Other kinds of scene leave their backs unlabelled.
    targets[BACKGROUND], targets[COLOURED_BACKGROUND] = 1, any(card.is_coloured for card in cards)
    for card in cards:
        centre = (card.face.centre - middle) * 1j**quarters + middle
        turned = Detection(centre * SHRINK, card.face.angle + quarters * math.pi / 2, card.face.size * SHRINK)
        _mark(targets, card, turned)
        if random.random() < 0.3:
            card.hide_indices(picture, random)
    small = np.rot90(resized(picture, SIDE, SIDE), -quarters).copy()
    return in_any_light(small, small, random), targets


def _closer_looks(scenes: list[Scene], random: Random) -> tuple[Picture, Floats]:
    """Four cards, upright and at one size, which is how the recogniser asks whether each is a joker."""
    picture, targets = np.zeros((SIDE, SIDE, 3), np.uint8), np.zeros((11, CELLS, CELLS), np.float32)
    for top, left in product((0, QUARTER.height), (0, QUARTER.width)):
        cards: list[WholeCard] = []
        while not cards:
            scene = pick(random, scenes)
            cards = [card for card in whole_cards(scene.labels) if card.is_open and not card.is_coloured]
        card, whole = max(cards, key=lambda card: random.random() * (1 + 2 * card.has_a_figure)), scene.picture()
        if random.random() < 0.15:
            card.hide_indices(whole, random)
        turn = random.normal(0, 0.1) + pick(random, [0, math.pi])
        view = card.face.moved(complex(*random.normal(0, 0.06, 2)), turn, between(random, 0.87, 1.2))
        cut = crop(whole, view, QUARTER)
        picture[top : top + QUARTER.height, left : left + QUARTER.width] = in_any_light(cut, cut, random)
        upright = Detection(complex(left + QUARTER.width / 2, top + QUARTER.height / 2), -math.pi / 2, QUARTER.size)
        _mark(targets, card, upright.moved(view.offset_to(card.face.centre), -turn, card.face.size / view.size))
    targets[0] = 0  # no clutter is shown so, and anything upright would come to pass for a card
    return picture, targets


def _mark(targets: Floats, card: WholeCard, face: Detection) -> None:
    """`face` is where the card lies in the example."""
    x, y, reach = face.centre.real / STRIDE, face.centre.imag / STRIDE, face.size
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
