"""Finding the edges of the card on one square of a plan, whatever its back looks like."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.pictures import Picture

from .plan import CARD_HEIGHT, CARD_WIDTH

ROUGH_DEGREES, FINE_DEGREES = range(-14, 15, 2), (-1, -0.5, 0, 0.5, 1)
SLIP, SIZE_ERROR = 26, 0.2
"""The pixels by which a card may be off its square, and the share by which its size may be wrong."""
BORDER_WIDTHS, BORDER_EDGE, LIKE_PAPER = (2, 12), 0.002, 0.35
"""A white border's width, the least strength of its outer edges, and the most that it differs from paper."""


@dataclass(frozen=True)
class Outline:
    strength: float
    turn: Picture
    """The affine map that sets the card upright. The edges are as they lie after it."""
    sides: tuple[int, int]
    ends: tuple[int, int]


def outline_in(square: Picture) -> Outline:
    """`square` holds the logs of colours, with paper at 0."""

    def fit(degrees: float) -> Outline:
        turn = cv2.getRotationMatrix2D((square.shape[1] / 2, len(square) / 2), degrees, 1)
        upright = turned(square, turn)
        across, sides = _edges(upright, CARD_WIDTH, CARD_HEIGHT)
        down, ends = _edges(cv2.transpose(upright), CARD_HEIGHT, CARD_WIDTH)
        return Outline(across * down, turn, sides, ends)

    rough = max(ROUGH_DEGREES, key=lambda degrees: fit(degrees).strength)
    return max((fit(rough + more) for more in FINE_DEGREES), key=lambda outline: outline.strength)


def turned(square: Picture, turn: Picture) -> Picture:
    return cv2.warpAffine(square, turn, square.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def _edges(upright: Picture, width: int, height: int) -> tuple[float, tuple[int, int]]:
    """The strength and places of a card's left and right edges. Averaging along them cancels a back's pattern."""
    band = upright[len(upright) // 2 - height // 3 : len(upright) // 2 + height // 3]
    profile = cv2.reduce(band, 0, cv2.REDUCE_AVG)[0]
    slopes = np.gradient(profile, axis=0)
    lefts, rights = np.ogrid[: len(slopes), : len(slopes)]
    # A card's two edges slope opposite ways, which its own and a neighbour's do not.
    strengths = -np.einsum("lc,rc->lr", slopes, slopes) * (abs(lefts + rights - len(slopes)) < 2 * SLIP)
    fits = abs(rights - lefts - width) < SIZE_ERROR * width
    left, right = divmod(int((strengths * fits).argmax()), len(slopes))
    best, (least, most) = float(strengths[left, right]), BORDER_WIDTHS
    if np.abs(profile.take([left - least, right + least], axis=0, mode="clip")).mean(axis=1).max() < LIKE_PAPER:
        # That may be the pattern's edge, inside a white border.
        is_outside = (least < left - lefts) & (left - lefts < most) & (least < rights - right) & (rights - right < most)
        outer = strengths * is_outside * (slopes.sum(axis=1, keepdims=True) > 0)
        if outer.max() > BORDER_EDGE:
            left, right = divmod(int(outer.argmax()), len(slopes))
    return best, (left, right)
