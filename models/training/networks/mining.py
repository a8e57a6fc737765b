"""Mining the index detector's own false alarms, which are the classifier's negatives."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from onnxruntime import InferenceSession
from torch import nn

from companion.vision.cards.decoding import decode_indices
from companion.vision.cards.detection import JOKER_LABEL, Detection
from companion.vision.cards.networks import load_network
from companion.vision.cards.preprocessing import classifier_input, crop, detector_input, white_of
from companion.vision.pictures import with_long_side
from models.training.scenes.canvas import SIZE, Label, Scene

from .fitting import in_bfloat16

MINED_SCORE, ALARMS_TRIED = 0.04, 12


@dataclass(frozen=True)
class Mined:
    """What the detector proposes in one scene."""

    found: list[tuple[Detection, Label]]
    false_alarms: list[Detection]


def mine(detector: Path, scenes: list[Scene], threads: int) -> list[Mined]:
    """Sort what the detector proposes into indices and false alarms; near misses are neither."""
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(partial(_mined, load_network(detector, threads=1)), scenes))


def favour_hard_negatives(classifier: nn.Module, scenes: list[Scene], mined: list[Mined]) -> list[Mined]:
    """Score the false alarms again, so that those that fool the classifier too are drawn most."""
    return [_rescored(classifier, *both) for both in zip(scenes, mined, strict=True)]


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
            elif is_false(seen, scene):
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


def is_false(seen: Detection, scene: Scene) -> bool:
    return not any(
        _hits(seen, label.index, slack=1.6)
        or (label.rank == JOKER_LABEL and seen.distance_to(label.index) < label.index.size / 2)
        for label in scene.labels
        if label.glimpsed
    )
