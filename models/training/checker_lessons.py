"""Crops and loss for the checker, which takes a closer look at each whole card that the spotter proposes."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import torch
from onnxruntime import InferenceSession
from torch import Tensor
from torch.nn import functional

from companion.vision.faces import Face, decode_faces, whole_picture
from companion.vision.indices import JOKER_LABEL, Picture, exposure_gain, finder_input

from .face import Random, between, pick, resized
from .fitting import one_ahead
from .networks import Checker
from .scenes import SIZE, Label, Scene
from .spotter_lessons import SIDE, hide_indices

CROPS_PER_BATCH = 64
UNSAID = -1.0


@dataclass(frozen=True)
class SpottedScene:
    scene: Scene
    faces: list[Face]
    """Each `score` and `joker` is the truth: 0, 1 or `UNSAID`."""
    false_alarms: list[Face]


def spot(spotter: InferenceSession, scene: Scene) -> SpottedScene:
    picture, cards = scene.picture(), defaultdict(list)
    for label in scene.labels:
        cards[label.spot.card_x, label.spot.card_y].append(label)
    truths = [_true_face(corners) for corners in cards.values()]
    planes = finder_input(resized(picture, SIDE, SIDE), exposure_gain(picture))
    proposals = decode_faces(spotter.run(None, {"picture": planes[None]})[0][0], 0.08, SIZE / SIDE)[:8]
    faces, false_alarms = [truth for truth in truths if truth.score == 1], []
    for face in (*proposals, whole_picture(picture)):
        if truth := next((truth for truth in truths if _hits(face, truth)), None):
            faces.append(replace(face, score=truth.score, joker=truth.joker))
        elif not any(_hits(face, truth, slack=1.6) for truth in truths):
            false_alarms.append(face)
    return SpottedScene(scene, faces, false_alarms)


def _true_face(corners: list[Label]) -> Face:
    first, showing = corners[0].spot, [label.spot for label in corners if label.readable]
    reach = np.mean([math.hypot(label.spot.x - first.card_x, label.spot.y - first.card_y) for label in corners])
    is_open = any(one.turn_from(other) > 2 for one in showing for other in showing)
    is_joker = corners[0].rank == JOKER_LABEL
    joker = UNSAID if is_joker and not is_open else float(is_joker)
    return Face(first.card_x, first.card_y, first.angle, float(reach), 1.0 if is_open else UNSAID, joker)


def _hits(face: Face, truth: Face, slack: float = 1) -> bool:
    return (
        math.hypot(face.x - truth.x, face.y - truth.y) < 0.35 * slack * truth.reach
        and abs(math.log(face.reach / truth.reach)) < 0.33 * slack
    )


def checker_losses(checker: Checker, kinds: list[list[SpottedScene]], random: Random) -> Iterator[Tensor]:
    def batch() -> tuple[Tensor, Tensor]:
        examples: list[tuple[Picture, tuple[float, float]]] = []
        while len(examples) < CROPS_PER_BATCH:
            examples += _examples(pick(random, pick(random, kinds)), random)
        crops, answers = zip(*examples[:CROPS_PER_BATCH], strict=True)
        tint = np.exp(random.normal(0, 0.06, (CROPS_PER_BATCH, 1, 1, 3))).astype(np.float32)
        return torch.from_numpy(np.stack(crops) * tint), torch.tensor(answers)

    for crops, truth in one_ahead(batch):
        yield 2 * functional.binary_cross_entropy_with_logits(checker(crops), truth.clamp(min=0), (truth >= 0).float())


def _examples(source: SpottedScene, random: Random) -> Iterator[tuple[Picture, tuple[float, float]]]:
    picture = source.scene.picture()
    if random.random() < 0.2:
        hide_indices(picture, source.scene.labels, random)
    faces = sorted(source.faces, key=lambda face: random.random() / (2 + face.score))
    alarms = sorted(source.false_alarms, key=lambda face: -(face.score + 0.1) * random.random())
    for face in (*faces[:3], *(replace(alarm, score=0.0, joker=UNSAID) for alarm in alarms[:2])):
        dx, dy = (random.normal(0, 0.05, 2) * face.reach).tolist()
        angle = face.angle + random.normal(0, 0.08) + pick(random, [0, math.pi])
        jittered = Face(face.x + dx, face.y + dy, angle, face.reach * between(random, 0.88, 1.14), 0, 0)
        yield jittered.glimpse(picture), (face.score, face.joker)
