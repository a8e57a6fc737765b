"""Corner indices as the networks see them. Training imports this too, so the two cannot drift."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.pictures import Picture

Floats = NDArray[np.float32]

RANK_LABELS = "23456789TJQKA"
JOKER_LABEL = len(RANK_LABELS)
SUIT_LABELS = "shdc"

FINDER_STRIDE = 4
FINDER_MULTIPLE = 16
USUAL_INDEX_HEIGHT = 24.0
USUAL_CARD_REACH = 30.0
CROP_HEIGHT, CROP_WIDTH, CROP_INDEX_HEIGHT = 64, 48, 42


@dataclass(frozen=True)
class Spot:
    """Where an index may be, in pixels. `angle` is the direction from its suit to its rank."""

    x: float
    y: float
    angle: float
    height: float
    card_x: float = 0.0
    card_y: float = 0.0
    score: float = 1.0

    @property
    def reach(self) -> float:
        """To its card's middle."""
        return math.hypot(self.card_x - self.x, self.card_y - self.y)

    def distance_to(self, other: "Spot") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def rightwards(self, x: float, y: float) -> float:
        """How far a point lies to its right, as it reads."""
        return (y - self.y) * math.cos(self.angle) - (x - self.x) * math.sin(self.angle)

    def turn_from(self, other: "Spot") -> float:
        """The angle between the two directions, from 0 to pi."""
        return abs(math.remainder(self.angle - other.angle, math.tau))


def thinned(spots: Sequence[Spot], reach: float, repeats: Callable[[int, int], bool]) -> list[int]:
    """The numbers of the spots that repeat no earlier one kept. Only pairs within `reach` heights are asked about."""
    places, heights = np.array([complex(spot.x, spot.y) for spot in spots]), np.array([spot.height for spot in spots])
    are_near = np.abs(places[:, None] - places) < reach * np.maximum(heights[:, None], heights)
    dropped = set()
    for later, earlier in np.argwhere(np.tril(are_near, -1)).tolist():
        if later not in dropped and earlier not in dropped and repeats(later, earlier):
            dropped.add(later)
    return [number for number in range(len(spots)) if number not in dropped]


def exposure_gain(picture: Picture) -> float:
    """The factor that brings a picture's highlights to 1, so that a dim room looks like a lit one."""
    return 1 / max(24.0, float(np.percentile(picture[::7, ::7], 99.5)))


def finder_input(picture: Picture, gain: float) -> Floats:
    """Channel-first floats, padded on the right and below to a size that the finder can halve."""
    height, width = picture.shape[:2]
    padded = [-(-side // FINDER_MULTIPLE) * FINDER_MULTIPLE for side in (height, width)]
    planes = np.zeros((3, *padded), np.float32)
    for plane, channel in zip(planes, cv2.split(picture), strict=True):
        np.multiply(channel, np.float32(gain), out=plane[:height, :width])
    return planes


def chance_of(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


def peaks_of(heat: Floats, threshold: float, most: int) -> list[tuple[int, int]]:
    """Rows and columns of the local maxima in a map of logits, strongest first."""
    peaks = (heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8))) & (heat > math.log(threshold / (1 - threshold)))
    rows, columns = np.nonzero(peaks)
    return [(int(rows[peak]), int(columns[peak])) for peak in np.argsort(-heat[rows, columns])[:most]]


def decode_spots(maps: Floats, threshold: float, most: int, scale: float = 1.0) -> list[Spot]:
    """The peaks of the finder's output, strongest first, with their pixels multiplied by `scale`.

    The eight maps are: heat (a logit), offset x and y, direction x and y, log height, and the way to
    the card's middle, to the right and downwards as the index reads, in index heights.
    """
    spots = []
    for row, column in peaks_of(maps[0], threshold, most):
        logit, dx, dy, up_x, up_y, log_height, right, down = maps[:, row, column].tolist()
        x, y = (((cell + offset) * FINDER_STRIDE + 0.5) * scale - 0.5 for cell, offset in ((column, dx), (row, dy)))
        angle = math.atan2(up_y, up_x)
        height = USUAL_INDEX_HEIGHT * math.exp(min(log_height, 3.0)) * scale
        cos, sin = math.cos(angle) * height, math.sin(angle) * height
        card_x, card_y = x - right * sin - down * cos, y + right * cos - down * sin
        spots.append(Spot(x, y, angle, height, card_x, card_y, chance_of(logit)))
    return spots


def cut_upright(picture: Picture, spot: Spot, width: int = CROP_WIDTH, height: int = CROP_HEIGHT) -> Picture:
    """The index at `spot`, turned upright in the middle of a crop and scaled to a fixed height."""
    step = spot.height / CROP_INDEX_HEIGHT
    # Sampling a large index coarsely would alias, so it is cut large and then averaged down.
    oversize = min(4, max(1, round(step)))
    step /= oversize
    wide, tall = width * oversize, height * oversize
    cos, sin = math.cos(spot.angle) * step, math.sin(spot.angle) * step
    half_x, half_y = (wide - 1) / 2, (tall - 1) / 2
    to_picture = np.array(
        [[-sin, -cos, spot.x + sin * half_x + cos * half_y], [cos, -sin, spot.y - cos * half_x + sin * half_y]]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(picture, to_picture, (wide, tall), flags=flags, borderMode=cv2.BORDER_CONSTANT)
    return crop if oversize == 1 else cv2.resize(crop, (width, height), interpolation=cv2.INTER_AREA)
