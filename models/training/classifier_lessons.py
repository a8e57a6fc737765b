"""Crops and loss for the classifier, with the finder's own false alarms as its negatives."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch
from onnxruntime import InferenceSession
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.indices import (
    CROP_HEIGHT,
    CROP_WIDTH,
    JOKER_LABEL,
    Spot,
    cut_upright,
    decode_spots,
    exposure_gain,
    finder_input,
)
from companion.vision.pictures import Picture, with_long_side

from .face import Random, between, pick
from .networks import Classifier
from .restoring import restore
from .scenes import SIZE, Label, Scene

CROPS_PER_BATCH, BATCHES_PER_SHUFFLE = 96, 25
ALARMS_TRIED = 12
JOKER_FAVOUR = 2
UNSAID = -100
"""A label that adds nothing to the loss."""


@dataclass(frozen=True)
class MinedScene:
    scene: Scene
    found: list[tuple[Spot, Label]]
    false_alarms: list[Spot]


def mine(finder: InferenceSession, classifier: Classifier | None, scene: Scene) -> MinedScene:
    """Sort what the finder proposes into indices and false alarms; near misses are neither.

    Given a trained classifier, the false alarms that fool it too are the ones that come up most.
    """
    picture = scene.picture()
    found, false_alarms = [], []
    # The recogniser also looks at a shrunken picture, where a whole card's corner can pass for one index.
    for spot in (*_proposals(finder, picture, SIZE), *_proposals(finder, picture, SIZE // 3)):
        if label := next((label for label in scene.labels if label.glimpsed and _hits(spot, label.spot)), None):
            found.append((spot, label))
        elif _is_false(spot, scene):
            false_alarms.append(spot)
    if classifier and false_alarms:
        strongest = sorted(false_alarms, key=lambda spot: -spot.score)[:ALARMS_TRIED]
        with torch.inference_mode():
            crops = torch.from_numpy(np.stack([cut_upright(picture, spot) for spot in strongest])).float()
            fooled = classifier(crops)[2][:, 0].sigmoid().tolist()
        false_alarms = [replace(s, score=s.score / 4 + share**0.5) for s, share in zip(strongest, fooled, strict=True)]
    return MinedScene(scene, found, false_alarms)


def mine_jokers(finder: InferenceSession, classifier: Classifier | None, scene: Scene) -> MinedScene:
    """The finder is vague about a joker's index: it may take part of the word, or turn a star any way up."""
    mined, picture = mine(finder, classifier, scene), scene.picture()
    jokers = [label for label in scene.labels if label.rank == JOKER_LABEL and label.readable]
    spots = (spot for side in (SIZE, SIZE // 2) for spot in _proposals(finder, picture, side) if spot.score > 0.15)
    vague = [(spot, label) for spot in spots for label in jokers if _is_on_the_index(spot, label.spot)]
    return replace(mined, found=mined.found + vague)


def _is_on_the_index(spot: Spot, index: Spot) -> bool:
    to_x, to_y, cos, sin = spot.x - index.x, spot.y - index.y, math.cos(index.angle), math.sin(index.angle)
    is_star = index.height < 0.28 * math.hypot(index.card_x - index.x, index.card_y - index.y)
    return (
        abs(to_x * cos + to_y * sin) < 0.4 * index.height
        and abs(to_y * cos - to_x * sin) < 0.25 * spot.height
        and 0.35 < spot.height / index.height < 2.4
        and (is_star or spot.turn_from(index) < 0.5)
    )


def _proposals(finder: InferenceSession, picture: Picture, side: int) -> list[Spot]:
    batch = finder_input(with_long_side(picture, side), exposure_gain(picture))[None]
    maps = finder.run(None, {"picture": batch})[0][0]
    return decode_spots(maps, threshold=0.04, most=80, scale=SIZE / side)


def _hits(spot: Spot, index: Spot, slack: float = 1) -> bool:
    return (
        spot.distance_to(index) < 0.22 * slack * index.height
        and spot.turn_from(index) < 0.45 * slack
        and abs(math.log(spot.height / index.height)) < 0.33 * slack
    )


def _is_false(spot: Spot, scene: Scene) -> bool:
    return not any(
        _hits(spot, label.spot, slack=1.6)
        or (label.rank == JOKER_LABEL and spot.distance_to(label.spot) < label.spot.height / 2)
        for label in scene.labels
        if label.glimpsed
    )


def classifier_from(exported: Path, samples: list[Scene]) -> Classifier:
    crops = [cut_upright(scene.picture(), label.spot) for scene in samples for label in scene.labels]
    restore(classifier := Classifier(), exported, torch.from_numpy(np.stack(crops)).float())
    return classifier


def classifier_losses(classifier: Classifier, mined: list[MinedScene], random: Random) -> Iterator[Tensor]:
    wanted = CROPS_PER_BATCH * BATCHES_PER_SHUFFLE
    while True:
        crops: list[Picture] = []
        answers = []
        while len(crops) < wanted:
            source = pick(random, mined)
            picture = source.scene.picture()
            for spot, answer in _examples(source, random):
                crops.append(_skewed(picture, spot, random) if random.random() < 0.3 else cut_upright(picture, spot))
                answers.append(answer)
        all_crops, all_answers = torch.from_numpy(np.stack(crops)), torch.tensor(answers)
        for chosen in torch.from_numpy(random.permutation(wanted)).view(-1, CROPS_PER_BATCH):
            tint = torch.from_numpy(np.exp(random.normal(0, 0.05, (CROPS_PER_BATCH, 1, 1, 3))).astype(np.float32))
            yield _loss(*classifier(all_crops[chosen] * tint), answers=all_answers[chosen])


def _skewed(picture: Picture, spot: Spot, random: Random) -> Picture:
    """As a card looks from the side, or in a photo that was stretched to fit."""
    stretch, shear = between(random, 0.68, 1.4), random.normal(0, 0.14)
    shift = CROP_WIDTH / 2 - stretch * CROP_WIDTH - shear * CROP_HEIGHT / 2
    skew, wide = np.array([[stretch, shear, shift], [0, 1, 0]]), cut_upright(picture, spot, 2 * CROP_WIDTH)
    return cv2.warpAffine(wide, skew, (CROP_WIDTH, CROP_HEIGHT), borderMode=cv2.BORDER_REPLICATE)


def _loss(*outputs: Tensor, answers: Tensor) -> Tensor:
    rank, suit, is_index, _ = outputs
    # An index blurred past reading must not teach that any smudge is one, so it counts as far as it is legible.
    legibility = rank.detach().softmax(dim=1).gather(1, answers[:, :1].clamp(min=0))[:, 0]
    weights = (answers[:, 2] == 0) * 1.5 + (answers[:, 2] == 1) * (2 * legibility).clamp(0.05, 1) ** 2
    return (
        functional.cross_entropy(rank, answers[:, 0], ignore_index=UNSAID, label_smoothing=0.002)
        + functional.cross_entropy(suit, answers[:, 1], ignore_index=UNSAID, label_smoothing=0.002)
        + 2 * functional.binary_cross_entropy_with_logits(is_index[:, 0], (answers[:, 2] == 1).float(), weights)
    )


def _examples(source: MinedScene, random: Random) -> Iterator[tuple[Spot, tuple[int, int, int]]]:
    """A few crops of one scene, each with its rank, suit and "is an index" labels."""
    labels = [label for label in source.scene.labels if label.readable and label.spot.height > 12]
    labels.sort(key=lambda label: random.random() / (JOKER_FAVOUR if label.rank == JOKER_LABEL else 1))
    for label in labels[:3]:
        yield _jittered(label.spot, random), _answer(label)
        if label.rank == JOKER_LABEL and random.random() < 0.5:
            # A star has no clear top or size, so the finder's idea of it is loose.
            turn, growth = random.normal(0, 0.35), between(random, 0.8, 1.6)
            loose = replace(label.spot, angle=label.spot.angle + turn, height=label.spot.height * growth)
            yield _jittered(loose, random), _answer(label)
        elif label.rank == JOKER_LABEL:
            # The J and O at the top of a stacked JOKER must never read as a jack.
            yield _jittered(_top_part(label.spot, random), random), (JOKER_LABEL, UNSAID, UNSAID)
        elif random.random() < 0.1:
            # Upside down or between two cards of a fan, a 6 passes for a 9 and a suit for its neighbour's.
            turn = pick(random, [math.pi, math.pi, random.uniform(1, math.tau - 1), 0])
            astray = _jittered(replace(label.spot, angle=label.spot.angle + turn), random, 1 if turn else 9)
            if _is_false(astray, source.scene):
                yield astray, (UNSAID, UNSAID, 0)
    for chosen in random.permutation(len(source.found))[:2]:
        spot, label = source.found[chosen]
        yield _jittered(spot, random, 0.4), _answer(label)
    alarms = sorted(source.false_alarms, key=lambda spot: -spot.score * random.random())
    for spot in alarms[: 3 if labels else 5]:
        yield _jittered(spot, random, 0.5), (UNSAID, UNSAID, 0)
    if not source.scene.labels:  # the finder may have learnt to ignore these, but on a real table it will not always
        x, y = random.uniform(0, SIZE, 2).tolist()
        yield Spot(x, y, random.uniform(0, math.tau), between(random, 12, 90)), (UNSAID, UNSAID, 0)
    if random.random() < 0.2 and _is_false(spot := _in_a_corner(random), source.scene):
        yield spot, (UNSAID, UNSAID, 0)


def _in_a_corner(random: Random) -> Spot:
    """The corner of the picture itself looks like that of a card on black."""
    height, quarter = between(random, 14, 80), int(random.integers(4))
    inset = complex(random.uniform(0.2, 0.6), random.uniform(0.5, 0.9)) * height
    place = (inset - complex(SIZE, SIZE) / 2) * 1j**quarter + complex(SIZE, SIZE) / 2
    return Spot(place.real, place.imag, (quarter - 1) * math.pi / 2 + random.normal(0, 0.35), height)


def _answer(label: Label) -> tuple[int, int, int]:
    """A half-hidden index keeps its true name, which teaches the net to spread its bets on one."""
    return label.rank, UNSAID if label.rank == JOKER_LABEL else label.suit, 1 if label.readable else UNSAID


def _top_part(spot: Spot, random: Random) -> Spot:
    height = spot.height * random.uniform(0.38, 0.7)
    rise = (spot.height - height) / 2
    return Spot(spot.x + rise * math.cos(spot.angle), spot.y + rise * math.sin(spot.angle), spot.angle, height)


def _jittered(spot: Spot, random: Random, amount: float = 1) -> Spot:
    dx, dy = (random.normal(0, 0.045 * amount, 2) * spot.height).tolist()
    gentle = min(1, amount)
    turn, growth = random.normal(0, 0.1 * gentle), between(random, 0.86, 1.16) ** gentle
    return Spot(spot.x + dx, spot.y + dy, spot.angle + turn, spot.height * growth)
