"""A scene's labelled indices, gathered into the cards that they are on."""

from collections import defaultdict
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.cards.detection import JOKER_LABEL, RANK_LABELS, Detection
from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random

from .canvas import Label
from .jokers import COLOURED_LABEL


@dataclass(frozen=True)
class WholeCard:
    face: Detection
    corners: list[Label]
    is_open: bool
    """An index shows at each end. Any other card may be detected or not."""

    @property
    def is_joker(self) -> bool:
        return self.corners[0].rank == JOKER_LABEL

    @property
    def has_a_figure(self) -> bool:
        """Courts, aces and jokers, which are easily taken for one another."""
        return self.corners[0].rank >= RANK_LABELS.index("J")

    @property
    def is_coloured(self) -> bool:
        return self.corners[0].rank == COLOURED_LABEL

    def hide_indices(self, picture: Picture, random: Random) -> None:
        """Blot them out with glare or a smear, since those are the cards that the card detector is for."""
        for index in (label.index for label in self.corners):
            x, y, radius = (
                round(index.centre.real),
                round(index.centre.imag),
                round(index.size * random.uniform(0.5, 0.8)),
            )
            left, top = max(0, x - radius), max(0, y - radius)
            patch = picture[top : max(0, y + radius + 1), left : max(0, x + radius + 1)]
            if patch.size:
                disc = cv2.circle(np.zeros(patch.shape[:2], np.uint8), (x - left, y - top), radius, 1, -1) > 0
                if disc.any():
                    patch[disc] = np.percentile(patch[disc], random.uniform(50, 100), axis=0)


def whole_cards(labels: list[Label]) -> list[WholeCard]:
    by_middle = defaultdict(list)
    for label in labels:
        by_middle[label.index.middle].append(label)
    return [_whole_card(middle, corners) for middle, corners in by_middle.items()]


def _whole_card(middle: complex, corners: list[Label]) -> WholeCard:
    showing = [label.index for label in corners if label.readable]
    reach = float(np.mean([abs(label.index.centre - middle) for label in corners]))
    is_open = any(one.turn_from(other) > 2 for one in showing for other in showing)
    return WholeCard(Detection(middle, corners[0].index.angle, reach), corners, is_open)
