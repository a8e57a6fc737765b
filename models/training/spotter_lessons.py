"""Pictures, targets and loss for the spotter, which finds face-up cards whether or not their corners can be read."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.vision.indices import (
    FINDER_STRIDE,
    JOKER_LABEL,
    USUAL_CARD_REACH,
    Floats,
    Picture,
    exposure_gain,
    finder_input,
)

from .face import Random, between, pick, resized
from .finder_lessons import BACKGROUND, POSE, heat_loss
from .fitting import one_ahead
from .networks import Finder
from .scenes import SIZE, Label, Scene

SIDE, PICTURES_PER_BATCH = 160, 16
CELLS, SHRINK = SIDE // FINDER_STRIDE, SIDE / SIZE
SPOTTER_MAPS = 7
POSE_WEIGHTS = torch.tensor([0.1, 0.1, 0.7, 0.7, 2.0]).view(1, 5, 1, 1)


def spotter_from(finder: Path, samples: list[Scene]) -> Finder:
    """A spotter with the layers of an exported finder, which already knows what cards look like.

    Export folds each normalisation into its convolution, so they are parted again on the sample scenes.
    """
    spotter, graph = Finder(SPOTTER_MAPS), onnx.load(finder).graph
    tensors = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    folded = [(tensors[node.input[1]], tensors[node.input[2]]) for node in graph.node if node.op_type == "Conv"]
    convolutions = [layer for layer in spotter.modules() if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in spotter.modules() if isinstance(layer, nn.BatchNorm2d)]

    def unfold(length: Tensor, bias: Tensor, norm: nn.BatchNorm2d, given: tuple[Tensor]) -> None:
        norm.weight.copy_(given[0].std(dim=(0, 2, 3)) * length)
        norm.bias.copy_(given[0].mean(dim=(0, 2, 3)) * length + bias)

    with torch.no_grad(), ExitStack() as hooks:
        for (weight, bias), convolution, norm in zip(folded[:-1], convolutions[:-1], norms, strict=True):
            length = weight.flatten(1).norm(dim=1).clamp(min=1e-6)
            convolution.weight.copy_(weight / length.view(-1, 1, 1, 1))
            hooks.enter_context(norm.register_forward_pre_hook(partial(unfold, length, bias)))
        spotter(torch.from_numpy(np.stack([_example(scene, np.random.default_rng(0))[0] for scene in samples])))
    return spotter


def spotter_losses(spotter: Finder, kinds_of_scene: list[list[Scene]], random: Random) -> Iterator[Tensor]:
    def batch() -> list[tuple[Floats, Floats]]:
        return [_example(pick(random, pick(random, kinds_of_scene)), random) for _ in range(PICTURES_PER_BATCH)]

    for examples in one_ahead(batch):
        pictures, wanted = zip(*examples, strict=True)
        maps = spotter(torch.from_numpy(np.stack(pictures)).contiguous(memory_format=torch.channels_last))
        targets = torch.from_numpy(np.stack(wanted))
        pose = ((maps[:, 1:6] - targets[:, 1:6]).abs() * POSE_WEIGHTS).sum(dim=1)
        joker = functional.binary_cross_entropy_with_logits(maps[:, 6], targets[:, 6], reduction="none")
        total = heat_loss(maps, targets) + ((pose + joker) * targets[:, POSE]).sum()
        yield total / (targets[:, 0] == 1).sum().clamp(min=8)


def _example(scene: Scene, random: Random) -> tuple[Floats, Floats]:
    picture, targets = scene.picture(), np.zeros((10, CELLS, CELLS), np.float32)
    targets[BACKGROUND] = 1
    cards = defaultdict(list)
    for label in scene.labels:
        cards[label.spot.card_x, label.spot.card_y].append(label)
    for corners in cards.values():
        _mark(targets, corners)
        if random.random() < 0.3:
            hide_indices(picture, corners, random)
    gain = exposure_gain(picture) * between(random, 0.6, 1.15)
    return finder_input(resized(picture, SIDE, SIDE), gain), targets


def hide_indices(picture: Picture, corners: list[Label], random: Random) -> None:
    """Blot out the indices with glare or a smear, since those are the cards that the spotter is for."""
    for spot in (label.spot for label in corners):
        middle, radius = (round(spot.x), round(spot.y)), round(spot.height * random.uniform(0.5, 0.8))
        left, top = max(0, middle[0] - radius), max(0, middle[1] - radius)
        patch = picture[top : max(0, middle[1] + radius + 1), left : max(0, middle[0] + radius + 1)]
        if patch.size:
            disc = (
                cv2.circle(np.zeros(patch.shape[:2], np.uint8), (middle[0] - left, middle[1] - top), radius, 1, -1) > 0
            )
            if disc.any():
                patch[disc] = np.percentile(patch[disc], random.uniform(50, 100), axis=0)


def _mark(targets: Floats, corners: list[Label]) -> None:
    """A card counts as in the open when an index shows at each end. Any other may be spotted or not."""
    spot = corners[0].spot
    showing = [label.spot for label in corners if label.readable]
    reach = np.mean([math.hypot(c.spot.x - spot.card_x, c.spot.y - spot.card_y) for c in corners]) * SHRINK
    x, y = (along * SHRINK / FINDER_STRIDE for along in (spot.card_x, spot.card_y))
    rows, columns = np.mgrid[:CELLS, :CELLS]
    distance, spread = np.hypot(columns - round(x), rows - round(y)), max(0.8, reach / FINDER_STRIDE / 5)
    if not any(one.turn_from(other) > 2 for one in showing for other in showing):
        targets[BACKGROUND][distance <= 3 * spread] = 0
        return
    heat = np.exp(-(distance**2) / (2 * spread**2))
    near = (heat > targets[0]) & (distance <= 1.5 * spread)
    targets[0] = np.maximum(targets[0], heat)
    targets[1][near], targets[2][near] = x - columns[near], y - rows[near]
    # A card looks much the same either way up, so its direction is doubled to make the two equal.
    direction = math.cos(2 * spot.angle), math.sin(2 * spot.angle)
    pose = (*direction, math.log(reach / USUAL_CARD_REACH), corners[0].rank == JOKER_LABEL)
    targets[3:7, near] = np.array(pose)[:, None]
    targets[POSE][near] = heat[near] / max(1.0, heat[near].sum())
