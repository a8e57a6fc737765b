"""Crops and loss for the index classifier."""

import math
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.detection import JOKER_LABEL, Detection
from companion.vision.cards.preprocessing import INDEX_CROP, classifier_input, crop, with_highlights_spread
from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random, between, pick
from models.training.scenes.canvas import SIZE, Label, Scene
from models.training.scenes.photography import burnt_out, relit

from .fitting import Batch
from .mining import Mined, is_false
from .whole_card_crops import whole_card_crops

CROPS_PER_BATCH, BATCHES_PER_SHUFFLE = 96, 25
JOKER_FAVOUR = 2
UNSAID = -100
"""A label that adds nothing to the loss."""
JUNK = (UNSAID, UNSAID, 0)


def samples(scenes: list[Scene]) -> Tensor:
    """Typical input, for exporting and quantising."""
    random = np.random.default_rng(0)
    pictures = ((scene.picture(), scene.labels) for scene in scenes)
    crops = [relit(crop(picture, label.index), random) for picture, labels in pictures for label in labels]
    crops += [cut for scene in scenes for cut, _, _ in whole_card_crops(scene, scene.picture(), random)]
    return torch.from_numpy(classifier_input(np.stack(crops)))


def batches(scenes: list[Scene], mined: list[Mined], burnt_share: float, random: Random) -> Iterator[Batch]:
    wanted = CROPS_PER_BATCH * BATCHES_PER_SHUFFLE
    while True:
        crops: list[Picture] = []
        answers = []
        while len(crops) < wanted:
            number = random.integers(len(scenes))
            picture = scenes[number].picture()
            for index, answer in _examples(scenes[number], mined[number], random):
                cut = _skewed(picture, index, random) if random.random() < 0.3 else crop(picture, index)
                # A burnt index teaches only its name, or any faint smudge would come to pass for one.
                is_burnt = burnt_share and answer[2] == 1 and random.random() < burnt_share
                lit = burnt_out(cut, random) if is_burnt else relit(cut, random)
                crops.append(with_highlights_spread(lit) if random.random() < (0.8 if is_burnt else 0.1) else lit)
                answers.append((*answer[:2], UNSAID) if is_burnt else answer)
            for cut, rank, suit in whole_card_crops(scenes[number], picture, random):
                crops.append(cut)
                answers.append((rank, UNSAID if rank == JOKER_LABEL else suit, 0))
        all_crops, all_answers = np.stack(crops), np.array(answers)
        for chosen in random.permutation(wanted).reshape(-1, CROPS_PER_BATCH):
            yield classifier_input(all_crops[chosen]), all_answers[chosen]


def _skewed(picture: Picture, index: Detection, random: Random) -> Picture:
    """As a card looks from the side, or in a photo that was stretched to fit."""
    width, height = INDEX_CROP.width, INDEX_CROP.height
    stretch, shear = between(random, 0.68, 1.4), random.normal(0, 0.14)
    skew = np.array([[stretch, shear, width / 2 - stretch * width - shear * height / 2], [0, 1, 0]])
    wide = crop(picture, index, replace(INDEX_CROP, width=2 * width))
    return cv2.warpAffine(wide, skew, (width, height), borderMode=cv2.BORDER_REPLICATE)


def loss(outputs: tuple[Tensor, ...], answers: Tensor) -> Tensor:
    rank, suit, is_index, _ = outputs
    # An index blurred past reading must not teach that any smudge is one, so it counts as far as it is legible.
    legibility = rank.detach().softmax(dim=1).gather(1, answers[:, :1].clamp(min=0))[:, 0]
    weights = (answers[:, 2] == 0) * 1.5 + (answers[:, 2] == 1) * (2 * legibility).clamp(0.05, 1) ** 2
    return (
        functional.cross_entropy(rank, answers[:, 0], ignore_index=UNSAID, label_smoothing=0.002)
        + functional.cross_entropy(suit, answers[:, 1], ignore_index=UNSAID, label_smoothing=0.002)
        + 2 * functional.binary_cross_entropy_with_logits(is_index[:, 0], (answers[:, 2] == 1).float(), weights)
    )


def _examples(scene: Scene, mined: Mined, random: Random) -> Iterator[tuple[Detection, tuple[int, int, int]]]:
    """A few crops of one scene, each with its rank, suit and "is an index" labels."""
    labels = [label for label in scene.labels if label.readable and label.index.size > 12]
    labels.sort(key=lambda label: random.random() / (JOKER_FAVOUR if label.rank == JOKER_LABEL else 1))
    for label in labels[:3]:
        yield _jittered(label.index, random), _answer(label)
        if label.rank == JOKER_LABEL and random.random() < 0.5:
            # A star has no clear top or size, so the detector's idea of it is loose.
            loose = label.index.moved(0, random.normal(0, 0.35), between(random, 0.8, 1.6))
            yield _jittered(loose, random), _answer(label)
        elif label.rank == JOKER_LABEL:
            # The J and O at the top of a stacked JOKER must never read as a jack.
            share = random.uniform(0.38, 0.7)
            yield _jittered(label.index.moved((1 - share) / 2, growth=share), random), (JOKER_LABEL, UNSAID, UNSAID)
        elif random.random() < 0.1:
            # Upside down or between two cards of a fan, a 6 passes for a 9 and a suit for its neighbour's.
            turn = pick(random, [math.pi, math.pi, random.uniform(1, math.tau - 1), 0])
            if is_false(astray := _jittered(label.index.moved(0, turn), random, 1 if turn else 9), scene):
                yield astray, JUNK
    for chosen in random.permutation(len(mined.found))[:2]:
        seen, label = mined.found[chosen]
        yield _jittered(seen, random, 0.4), _answer(label)
    alarms = sorted(mined.false_alarms, key=lambda alarm: -alarm.score * random.random())
    for alarm in alarms[: 3 if labels else 5]:
        yield _jittered(alarm, random, 0.5), JUNK
    if not scene.labels:  # the detector may have learnt to ignore these, but on a real table it will not always
        anywhere = complex(*random.uniform(0, SIZE, 2))
        yield Detection(anywhere, random.uniform(0, math.tau), between(random, 12, 90)), JUNK
    if random.random() < 0.2 and is_false(corner := _in_a_corner(random), scene):
        yield corner, JUNK


def _in_a_corner(random: Random) -> Detection:
    """The corner of the picture itself looks like that of a card on black."""
    height, quarter = between(random, 14, 80), int(random.integers(4))
    inset = complex(random.uniform(0.2, 0.6), random.uniform(0.5, 0.9)) * height
    place = (inset - complex(SIZE, SIZE) / 2) * 1j**quarter + complex(SIZE, SIZE) / 2
    return Detection(place, (quarter - 1) * math.pi / 2 + random.normal(0, 0.35), height)


def _answer(label: Label) -> tuple[int, int, int]:
    """A half-hidden index keeps its true name, which teaches the net to spread its bets on one."""
    return label.rank, UNSAID if label.rank == JOKER_LABEL else label.suit, 1 if label.readable else UNSAID


def _jittered(index: Detection, random: Random, amount: float = 1) -> Detection:
    gentle, shift = min(1, amount), complex(*random.normal(0, 0.045 * amount, 2))
    return index.moved(shift, random.normal(0, 0.1 * gentle), between(random, 0.86, 1.16) ** gentle)
