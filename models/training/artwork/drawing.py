"""A flat picture of a card or a prop, with its labelled indices, and the means to ink one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import cv2
import numpy as np

from companion.vision.pictures import Picture

WIDTH, HEIGHT = 256, 358
Colour = tuple[float, float, float]
Random = np.random.Generator
T = TypeVar("T")


@dataclass(frozen=True)
class Mark:
    """One corner index on a face: its middle and size in pixels, and its labels."""

    x: float
    y: float
    width: float
    height: float
    rank: int
    suit: int
    upright: bool = True

    def opposite(self) -> "Mark":
        return replace(self, x=WIDTH - 1 - self.x, y=HEIGHT - 1 - self.y, upright=not self.upright)

    def across(self) -> "Mark":
        return replace(self, x=WIDTH - 1 - self.x)


@dataclass(frozen=True)
class Face:
    picture: Picture
    marks: tuple[Mark, ...] = ()
    is_round: bool = False


def pick(random: Random, options: Sequence[T]) -> T:
    return options[int(random.integers(len(options)))]


def between(random: Random, low: float, high: float) -> float:
    """A number between the two, evenly likely on a logarithmic scale."""
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def any_colour(random: Random, low: float = 0, high: float = 255) -> Colour:
    blue, green, red = random.uniform(low, high, 3).tolist()
    return blue, green, red


def blank(colour: Colour, width: int = WIDTH, height: int = HEIGHT) -> Picture:
    picture = np.empty((height, width, 3), np.uint8)
    return cv2.rectangle(picture, (0, 0), (width, height), colour, -1)


def resized(picture: Picture, width: float, height: float) -> Picture:
    shrinking = height < picture.shape[0]
    size = (max(1, round(width)), max(1, round(height)))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)


def trimmed(mask: Picture) -> Picture:
    x, y, width, height = cv2.boundingRect((mask > 60).astype(np.uint8))
    return mask[y : y + height, x : x + width] if width else mask


def stamp(picture: Picture, mask: Picture, x: float, y: float, colour: Colour) -> None:
    """Ink `mask` onto the picture with its middle at x, y, cut off at the edges."""
    left, top = round(x - (mask.shape[1] - 1) / 2), round(y - (mask.shape[0] - 1) / 2)
    mask = mask[max(0, -top) : max(0, picture.shape[0] - top), max(0, -left) : max(0, picture.shape[1] - left)]
    if mask.size:
        region = picture[max(0, top) :, max(0, left) :][: mask.shape[0], : mask.shape[1]]
        cover = mask.astype(np.float32) / 255
        region[:] = cv2.blendLinear(blank(colour, mask.shape[1], mask.shape[0]), region, cover, 1 - cover)


def stamp_both_ends(picture: Picture, mask: Picture, x: float, y: float, colour: Colour) -> None:
    stamp(picture, mask, x, y, colour)
    stamp(picture, mask[::-1, ::-1], WIDTH - 1 - x, HEIGHT - 1 - y, colour)
