"""From the networks' outputs to detections. Training imports this too."""

import cmath
import math

import cv2
import numpy as np

from . import thresholds as t
from .detection import HALF_A_PIXEL, JOKER_LABEL, Detection, Floats, logit, sigmoid

STRIDE = 4
"""Pixels of a detector's input for each cell of its maps."""
USUAL_INDEX_HEIGHT, USUAL_CARD_REACH = 24.0, 30.0
LARGEST_LOG_SIZE = 3.0
PALE_MAP, JOKER_MAP, COLOURED_MAP = 0, 6, 7


def decode_indices(
    maps: Floats, scale: float, origin: complex = 0, threshold: float = t.INDEX_SCORE
) -> list[Detection]:
    """The index detector's peaks, strongest first, in a picture that was cut at `origin` after shrinking by `scale`.

    Its maps are: heat, offset x and y, direction x and y, log height, and the way to the card's middle, to the right
    and downwards as the index reads, in index heights.
    """
    indices = []
    for cell, (heat, dx, dy, up_x, up_y, log_height, right, down) in _peaks(maps, 0, threshold, t.MOST_INDICES):
        centre = ((cell + complex(dx, dy)) * STRIDE + origin + HALF_A_PIXEL) * scale - HALF_A_PIXEL
        angle, height = math.atan2(up_y, up_x), USUAL_INDEX_HEIGHT * math.exp(min(log_height, LARGEST_LOG_SIZE)) * scale
        middle = centre + complex(-down, right) * cmath.rect(height, angle)
        indices.append(Detection(centre, angle, height, middle, sigmoid(heat)))
    return indices


def decode_faces(maps: Floats, scale: float, heat_map: int) -> list[Detection]:
    """The card detector's peaks in one of its two heat maps, strongest first."""
    peaks = _peaks(maps, heat_map, t.FACE_SCORE, t.MOST_FACES)
    return [decode_face(cell, values, scale, heat_map) for cell, values in peaks]


def decode_face(cell: complex, values: list[float], scale: float = 1, heat_map: int = PALE_MAP) -> Detection:
    """One cell of the card detector's maps, which are: heat for pale cards, offset x and y, the doubled direction's
    x and y, log reach, "is a joker", and heat for cards printed in colour all over.
    """
    _, dx, dy, cos, sin, log_reach, *_ = values
    centre = (cell + complex(dx, dy)) * STRIDE * scale
    reach = USUAL_CARD_REACH * math.exp(min(log_reach, LARGEST_LOG_SIZE)) * scale
    return Detection(centre, math.atan2(sin, cos) / 2, reach, score=sigmoid(values[heat_map]), is_whole=True)


def decode_classes(logits: Floats) -> tuple[Floats, Floats]:
    """Each crop's presence and odds, from the classifier's logits: the ranks and the joker, the suits, and presence."""
    ranks, suits = _softmax(logits[:, : JOKER_LABEL + 1]), _softmax(logits[:, JOKER_LABEL + 1 : -1])
    suited = (ranks[:, :JOKER_LABEL, None] * suits[:, None]).reshape(len(logits), -1)
    return (1 + np.tanh(logits[:, -1] / 2)) / 2, np.hstack([suited, ranks[:, JOKER_LABEL:]])


def _peaks(maps: Floats, heat_map: int, threshold: float, most: int) -> list[tuple[complex, list[float]]]:
    """The cells of the local maxima, strongest first, each with its value in every map."""
    heat = maps[heat_map]
    is_peak = (heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8))) & (heat > logit(threshold))
    rows, columns = np.divmod(np.flatnonzero(is_peak), heat.shape[1])
    best = np.argsort(-heat[rows, columns])[:most]
    cells, values = columns[best] + 1j * rows[best], maps[:, rows[best], columns[best]].T
    return list(zip(cells.tolist(), values.tolist(), strict=True))


def _softmax(logits: Floats) -> Floats:
    weights: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
