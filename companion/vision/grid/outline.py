"""Finding the edges of the card on one square of a plan, whatever its back looks like."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.pictures import Picture

CARD_WIDTH, CARD_HEIGHT = 100, 140
"""A card in a plan."""
BLACK = 12.0
"""Added before taking logs, so that noise in the dark is no change."""
ROUGH_DEGREES, FINE_DEGREES = range(-15, 16, 3), (-1, 0, 1)
SLIP = 24
"""The pixels by which a card may be off its square."""
SIZE_ERROR = 0.17
"""The share by which it may be larger or smaller, since a plan takes its scale from the indices."""


@dataclass(frozen=True)
class Outline:
    strength: float
    turn: Picture
    """The affine map that sets the card upright. The edges are as they lie after it."""
    sides: tuple[int, int]
    ends: tuple[int, int]


def outline_in(square: Picture) -> Outline:
    """Find the edges of the card on a square. For a back with a white border, they may be those of its print."""
    logs = np.log(square + BLACK)

    def fit(degrees: float) -> Outline:
        turn = cv2.getRotationMatrix2D((square.shape[1] / 2, len(square) / 2), degrees, 1)
        slopes = _slopes(turned(logs, turn))
        across, sides = _best_pair(slopes[0], CARD_WIDTH)
        down, ends = _best_pair(slopes[1], CARD_HEIGHT)
        return Outline(across + down, turn, sides, ends)

    rough = max(ROUGH_DEGREES, key=lambda degrees: fit(degrees).strength)
    return max((fit(rough + more) for more in FINE_DEGREES), key=lambda outline: outline.strength)


def turned(square: Picture, turn: Picture) -> Picture:
    return cv2.warpAffine(square, turn, square.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def _slopes(upright: Picture) -> list[Picture]:
    """The slopes of colour, across and then down. Averaging along the edges cancels a back's pattern."""
    y, x = len(upright) // 2, upright.shape[1] // 2
    across = cv2.reduce(upright[y - CARD_HEIGHT // 3 : y + CARD_HEIGHT // 3], 0, cv2.REDUCE_AVG)[0]
    down = cv2.reduce(upright[:, x - CARD_WIDTH // 3 : x + CARD_WIDTH // 3], 1, cv2.REDUCE_AVG)[:, 0]
    return [np.gradient(across, axis=0), np.gradient(down, axis=0)]


def _best_pair(slopes: Picture, size: int) -> tuple[float, tuple[int, int]]:
    sizes = np.arange(round(size * (1 - SIZE_ERROR)), round(size * (1 + SIZE_ERROR)) + 1)[:, None]
    firsts = (len(slopes) - sizes) // 2 + np.arange(-SLIP, SLIP + 1)
    strengths = _pairing(slopes, firsts, firsts + sizes)
    best = np.unravel_index(strengths.argmax(), strengths.shape)
    return float(strengths[best]), (int(firsts[best]), int((firsts + sizes)[best]))


def _pairing(slopes: Picture, firsts: Picture, lasts: Picture) -> Picture:
    """How well edges at those places pass for one card's. Those slope opposite ways, and a neighbour's does not."""
    first, last = slopes.take(firsts, axis=0, mode="clip"), slopes.take(lasts, axis=0, mode="clip")
    return np.asarray(np.minimum(abs(first), abs(last)).sum(axis=-1, where=first * last < 0))
