"""Crops and loss for the index classifier, with the index detector's own false alarms as its negatives."""

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

import cv2
import numpy as np
import torch
from onnxruntime import InferenceSession
from torch import Tensor, nn
from torch.nn import functional

from companion.vision.cards.decoding import decode_indices
from companion.vision.cards.detection import JOKER_LABEL, Detection
from companion.vision.cards.networks import load_network
from companion.vision.cards.preprocessing import INDEX_CROP, classifier_input, crop, detector_input, white_of
from companion.vision.pictures import Picture, with_long_side
from models.training.artwork.drawing import Random, between, pick
from models.training.scenes.canvas import SIZE, Label, Scene
from models.training.scenes.photography import burnt_out, relit

from .fitting import Batch, in_bfloat16

CROPS_PER_BATCH, BATCHES_PER_SHUFFLE = 96, 25
MINED_SCORE, ALARMS_TRIED = 0.04, 12
JOKER_FAVOUR = 2
UNSAID = -100
"""A label that adds nothing to the loss."""
JUNK = (UNSAID, UNSAID, 0)


@dataclass(frozen=True)
class Mined:
    """What the detector proposes in one scene."""

    found: list[tuple[Detection, Label]]
    false_alarms: list[Detection]


def samples(scenes: list[Scene]) -> Tensor:
    """Typical input, for exporting and quantising."""
    random = np.random.default_rng(0)
    pictures = ((scene.picture(), scene.labels) for scene in scenes)
    crops = [relit(crop(picture, label.index), random) for picture, labels in pictures for label in labels]
    return torch.from_numpy(classifier_input(np.stack(crops)))


def mine(detector: Path, scenes: list[Scene], threads: int) -> list[Mined]:
    """Sort what the detector proposes into indices and false alarms; near misses are neither."""
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(partial(_mined, load_network(detector, threads=1)), scenes))


def favour_hard_negatives(classifier: nn.Module, scenes: list[Scene], mined: list[Mined]) -> list[Mined]:
    """Score the false alarms again, so that those that fool the classifier too are drawn most."""
    return [_rescored(classifier, *both) for both in zip(scenes, mined, strict=True)]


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
                crops.append(burnt_out(cut, random) if is_burnt else relit(cut, random))
                answers.append((*answer[:2], UNSAID) if is_burnt else answer)
        all_crops, all_answers = np.stack(crops), np.array(answers)
        for chosen in random.permutation(wanted).reshape(-1, CROPS_PER_BATCH):
            yield classifier_input(all_crops[chosen]), all_answers[chosen]


def _mined(detector: InferenceSession, scene: Scene) -> Mined:
    picture, found, alarms = scene.picture(), [], []
    jokers = [label for label in scene.labels if label.rank == JOKER_LABEL and label.readable]
    # The recogniser also looks at a shrunken picture, where a whole card's corner can pass for one index.
    for side in (SIZE, SIZE // 3):
        maps = detector.run(None, {"picture": detector_input(with_long_side(picture, side), white_of(picture))[None]})
        for seen in decode_indices(maps[0][0], SIZE / side, threshold=MINED_SCORE)[:80]:
            hits = (label for label in scene.labels if label.glimpsed and _hits(seen, label.index))
            vague = (label for label in jokers if _is_on_a_joker(seen, label.index))
            if label := next(chain(hits, vague), None):
                found.append((seen, label))
            elif _is_false(seen, scene):
                alarms.append(seen)
    return Mined(found, sorted(alarms, key=lambda alarm: -alarm.score)[:ALARMS_TRIED])


def _rescored(classifier: nn.Module, scene: Scene, mined: Mined) -> Mined:
    if not (alarms := mined.false_alarms):
        return mined
    picture = scene.picture()
    crops = classifier_input(np.stack([crop(picture, alarm) for alarm in alarms]))
    with torch.inference_mode(), in_bfloat16():
        fooled = classifier(torch.from_numpy(crops))[2][:, 0].sigmoid().tolist()
    scored = [replace(one, score=one.score / 4 + share**0.5) for one, share in zip(alarms, fooled, strict=True)]
    return Mined(mined.found, scored)


def _is_on_a_joker(seen: Detection, index: Detection) -> bool:
    """The detector is vague about a joker's index: it may take part of the word, or turn a star any way up."""
    way, is_star = index.offset_to(seen.centre), index.size < 0.28 * abs(index.middle - index.centre)
    is_there = abs(way.real) < 0.4 and abs(way.imag) * index.size < 0.25 * seen.size
    is_alike = 0.35 < seen.size / index.size < 2.4 and (is_star or seen.turn_from(index) < 0.5)
    return seen.score > 0.15 and is_there and is_alike


def _hits(seen: Detection, index: Detection, slack: float = 1) -> bool:
    return (
        seen.distance_to(index) < 0.22 * slack * index.size
        and seen.turn_from(index) < 0.45 * slack
        and abs(math.log(seen.size / index.size)) < 0.33 * slack
    )


def _is_false(seen: Detection, scene: Scene) -> bool:
    return not any(
        _hits(seen, label.index, slack=1.6)
        or (label.rank == JOKER_LABEL and seen.distance_to(label.index) < label.index.size / 2)
        for label in scene.labels
        if label.glimpsed
    )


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
            if _is_false(astray := _jittered(label.index.moved(0, turn), random, 1 if turn else 9), scene):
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
    if random.random() < 0.2 and _is_false(corner := _in_a_corner(random), scene):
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
