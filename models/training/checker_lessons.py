"""Crops and loss for the checker, which takes a closer look at each whole card that the spotter proposes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import torch
from onnxruntime import InferenceSession
from torch import Tensor
from torch.nn import functional

from companion.vision.cards.faces import Face, decode_faces, whole_picture
from companion.vision.cards.indices import exposure_gain, finder_input
from companion.vision.pictures import Picture

from .face import Random, between, pick, resized
from .fitting import one_ahead
from .networks import Checker
from .scenes import SIZE, Scene
from .spotter_lessons import SIDE
from .whole_cards import WholeCard, whole_cards

CROPS_PER_BATCH = 64
UNSAID = -1.0
Answer = tuple[float, ...]
"""Is a card and is a joker, each 0, 1 or `UNSAID`; then `Face.way_to` the card."""


@dataclass(frozen=True)
class SpottedScene:
    scene: Scene
    cards: list[WholeCard]
    hits: list[Face]
    false_alarms: list[Face]


def spot(spotter: InferenceSession, scene: Scene) -> SpottedScene:
    picture, cards = scene.picture(), whole_cards(scene.labels)
    planes = finder_input(resized(picture, SIDE, SIDE), exposure_gain(picture))
    proposals = decode_faces(spotter.run(None, {"picture": planes[None]})[0][0], 0.06, SIZE / SIDE)[:12]
    proposals.append(whole_picture(picture))
    hits = [face for face in proposals if any(_hits(face, card) for card in cards)]
    return SpottedScene(scene, cards, hits, [face for face in proposals if _is_false(face, cards)])


def _hits(face: Face, card: WholeCard, slack: float = 1) -> bool:
    along, across, growth = face.way_to(card.face)
    return math.hypot(along, across) < 0.45 * slack and abs(growth) < 0.33 * slack


def _is_false(face: Face, cards: list[WholeCard]) -> bool:
    return not any(_hits(face, card, slack=1.45) for card in cards)


def checker_losses(checker: Checker, kinds: list[list[SpottedScene]], random: Random) -> Iterator[Tensor]:
    def batch() -> tuple[Tensor, Tensor]:
        examples: list[tuple[Picture, Answer]] = []
        while len(examples) < CROPS_PER_BATCH:
            examples += _examples(pick(random, pick(random, kinds)), random)
        crops, answers = zip(*examples[:CROPS_PER_BATCH], strict=True)
        tint = np.exp(random.normal(0, 0.06, (CROPS_PER_BATCH, 1, 1, 3))).astype(np.float32)
        return torch.from_numpy(np.stack(crops) * tint), torch.tensor(answers)

    for crops, truth in one_ahead(batch):
        outputs, labels = checker(crops), truth[:, :2]
        naming = functional.binary_cross_entropy_with_logits(outputs[:, :2], labels.clamp(min=0), (labels >= 0).float())
        framing = functional.smooth_l1_loss(outputs[:, 2:], truth[:, 2:], reduction="none", beta=0.05)
        yield 2 * naming + 3 * (framing * (truth[:, :1] == 1)).mean()


def _examples(source: SpottedScene, random: Random) -> Iterator[tuple[Picture, Answer]]:
    picture = source.scene.picture()
    if random.random() < 0.2:
        for card in source.cards:
            if not card.is_joker:
                card.hide_indices(picture, random)
    looks = [(card.face, 0.11) for card in source.cards if card.is_open] + [(face, 0.04) for face in source.hits]
    looks = [looks[number] for number in random.permutation(len(looks))[:4]]
    for alarm in sorted(source.false_alarms, key=lambda face: -(face.score + 0.1) * random.random())[:3]:
        # The recogniser looks at each proposal at the size of the cards around it.
        at_deck_size = source.cards and random.random() < 0.3
        looks.append((replace(alarm, reach=source.cards[0].face.reach) if at_deck_size else alarm, 0.06))
    for face, looseness in looks:
        along, across, growth = random.normal(0, looseness, 3).tolist()
        moved = face.moved(along, across, growth / 2 + math.log(between(random, 0.92, 1.09)))
        moved = replace(moved, angle=face.angle + random.normal(0, 1.5 * looseness) + pick(random, [0, math.pi]))
        if answer := _answer(moved, source.cards):
            yield moved.glimpse(picture), answer


def _answer(face: Face, cards: list[WholeCard]) -> Answer | None:
    """None for a near miss. Later cards lie on top."""
    if _is_false(face, cards):
        return 0.0, UNSAID, 0.0, 0.0, 0.0
    card = next((card for card in reversed(cards) if _hits(face, card)), None)
    if card is None or (card.is_joker and not card.is_open):
        return None
    return 1.0 if card.is_open else UNSAID, float(card.is_joker), *face.way_to(card.face)
