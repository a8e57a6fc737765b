"""Masks of letters, words and symbols."""

import math
from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.vision.pictures import Picture

from .drawing import Random, resized, trimmed


@lru_cache(maxsize=20_000)
def lettering(font: Path, text: str, thicken: int = 0) -> Picture:
    """The text in white on black, trimmed to its ink."""
    page = Image.new("L", (84 * len(text) + 40, 130))
    ImageDraw.Draw(page).text((20, 16), text, 255, _typeface(font), stroke_width=thicken, stroke_fill=255)
    return trimmed(np.asarray(page)).copy()


@cache
def _typeface(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 72)


def hollow(mask: Picture, line: int = 3) -> Picture:
    """Only the outline of a shape."""
    padded = np.pad(mask, line)
    return trimmed(cv2.subtract(padded, cv2.erode(padded, np.ones((2 * line + 1,) * 2, np.uint8))))


def side_by_side(masks: list[Picture], gap: int) -> Picture:
    height = max(mask.shape[0] for mask in masks)
    spaced = [np.pad(resized(mask, mask.shape[1], height), ((0, 0), (0, gap))) for mask in masks]
    return trimmed(np.hstack(spaced))


def stacked(masks: list[Picture], gap: int) -> Picture:
    width = max(mask.shape[1] for mask in masks)
    spare = [width - mask.shape[1] for mask in masks]
    rows = [np.pad(mask, ((0, gap), (n // 2, n - n // 2))) for mask, n in zip(masks, spare, strict=True)]
    return trimmed(np.vstack(rows))


def star(random: Random) -> Picture:
    """A star: solid, outlined, ringed or cut out of a disc."""
    points, waist = (5 if random.random() < 0.85 else 6), random.uniform(0.36, 0.52)
    corners = []
    for corner in range(2 * points):
        reach, turn = 30 * (waist if corner % 2 else 1), corner * math.pi / points
        corners.append((36 + reach * math.sin(turn), 36 - reach * math.cos(turn)))
    mask: Picture = np.zeros((73, 73), np.uint8)
    cv2.fillPoly(mask, [np.array(corners, np.int32)], 255, cv2.LINE_AA)
    style = random.random()
    if style < 0.25:
        mask = cv2.subtract(cv2.circle(np.zeros_like(mask), (36, 36), 34, 255, -1, cv2.LINE_AA), mask)
    elif style < 0.45:
        cv2.circle(mask, (36, 36), 33, 255, int(random.integers(2, 6)), cv2.LINE_AA)
    elif style < 0.55:
        mask = hollow(mask)
    return trimmed(mask)


def drawn_pips(random: Random) -> list[Picture]:
    """Spade, heart, diamond and club from circles and curves, in random proportions."""
    turn = np.linspace(0, math.tau, 120)
    dip = random.uniform(4, 6)
    heart_x = 48 + 44 * np.sign(np.sin(turn)) * np.abs(np.sin(turn)) ** random.uniform(2, 3.2)
    heart_y = 40 - 2.8 * (13 * np.cos(turn) - dip * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn))
    pinch = random.uniform(1.9, 2.7)
    diamond_x, diamond_y = (48 + 46 * np.sign(wave) * np.abs(wave) ** pinch for wave in (np.cos(turn), np.sin(turn)))
    foot, neck = random.uniform(10, 22), random.uniform(1.5, 4)
    stem_x = 48 + np.array([-neck, neck, neck + 2, foot, -foot, -neck - 2])
    stem_y = np.array([44, 44, 80, 95, 95, 80])

    def filled(*outlines: tuple[Picture, Picture]) -> Picture:
        mask = np.zeros((100, 97), np.uint8)
        for xs, ys in outlines:
            cv2.fillPoly(mask, [np.stack([xs, ys], axis=1).round().astype(np.int32)], 255, cv2.LINE_AA)
        return trimmed(mask)

    leaf, spread = random.uniform(18, 23), random.uniform(22, 26)
    middles = [(48, leaf + 1), (48 - spread, 57), (48 + spread, 57)]
    leaves = [(x + leaf * np.cos(turn), y + leaf * np.sin(turn)) for x, y in middles]
    heart_of_club = (48 + 10 * np.cos(turn), 48 + 12 * np.sin(turn))
    return [
        filled((heart_x, 84 - heart_y * random.uniform(0.86, 0.94)), (stem_x, stem_y)),
        filled((heart_x, heart_y)),
        filled((diamond_x, diamond_y)),
        filled(*leaves, heart_of_club, (stem_x, stem_y)),
    ]


# Each stroke is x and y in turn, in hundredths of the character's box.
STROKED_RANKS: dict[str, list[tuple[int, ...]]] = {
    "1": [(50, 0, 50, 100)],
    "0": [(25, 0, 75, 0, 100, 15, 100, 85, 75, 100, 25, 100, 0, 85, 0, 15, 25, 0)],
    "3": [(5, 10, 5, 0, 95, 0, 40, 40, 80, 43, 100, 60, 100, 82, 75, 100, 25, 100, 0, 85)],
    "Q": [
        (30, 0, 65, 0, 88, 15, 88, 80, 65, 95, 30, 95, 8, 80, 8, 15, 30, 0),
        (0, 62, 30, 62, 60, 80, 80, 100, 100, 100),
    ],
    "J": [(50, 0, 100, 0), (76, 0, 76, 82, 55, 100, 20, 100, 0, 85, 0, 68)],
}


def stroked(character: str, weight: int) -> Picture:
    """Shapes that card makers use and text faces lack: a bare 1, a flat-topped 3, a crossed Q."""
    mask = np.zeros((84, 64), np.uint8)
    for line in STROKED_RANKS[character]:
        points = np.array(line).reshape(-1, 2) / 100 * (40, 60) + 12
        cv2.polylines(mask, [points.astype(np.int32)], False, 255, weight, cv2.LINE_AA)
    return trimmed(mask)
