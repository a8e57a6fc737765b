"""A word set as a card maker might set it: across, arched, stacked or on its side, with each letter's place known."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.vision.pictures import Picture

from .face import Random, between, pick, resized
from .lettering import hollow

TYPE_SIZE, CAPITAL_HEIGHT, LONGEST = 56, 40, 135


@dataclass(frozen=True)
class Title:
    mask: Picture
    middles: Picture
    """The x and y of each letter."""


@dataclass(frozen=True)
class _Glyph:
    mask: Picture
    middle: complex
    """From where the pen starts, on the baseline."""
    advance: float


def set_title(word: str, font: Path, letter_height: float, random: Random) -> Title:
    """The right way up, or reading downwards: the speller is shown each card both ways."""
    thicken, layout = pick(random, [0, 0, 0, 1, 1, 2]), random.random()
    glyphs = [_glyph(font, letter, thicken) for letter in word]
    sizes = np.ones(len(word))
    if random.random() < 0.25:
        sizes[0] = random.uniform(1.15, 1.7)
    places, turns = (_down if layout < 0.42 else _across)(glyphs, sizes, random)
    if random.random() < 0.12:  # dancing letters
        places, turns = places + random.normal(0, 3, (len(word), 2)) @ (1, 1j), random.normal(turns, 0.15)
    is_hollow = thicken and random.random() < 0.1
    masks = [hollow(glyph.mask, 2) if is_hollow else glyph.mask for glyph in glyphs]
    turn = random.normal(0, 0.1 if random.random() < 0.85 else 0.35) + (math.pi / 2 if layout > 0.86 else 0)
    skew = np.array([[between(random, 0.62, 1.5), random.normal(0, 0.07)], [random.normal(0, 0.17), 1]])
    view = _turning(turn) @ skew
    middles = np.column_stack([places.real, places.imag]) @ view.T
    shapes = [view @ _turning(own) * size for own, size in zip(turns, sizes, strict=True)]
    scale = min(letter_height / CAPITAL_HEIGHT, LONGEST / (np.ptp(middles, axis=0).max() + CAPITAL_HEIGHT))
    return _printed(masks, shapes, middles, scale)


def _across(glyphs: list[_Glyph], sizes: Picture, random: Random) -> tuple[Picture, Picture]:
    spacing = pick(random, [0, 0, random.uniform(-3, 6), random.uniform(4, 26)])
    pens = np.cumsum([0, *(glyph.advance * size + spacing for glyph, size in zip(glyphs, sizes, strict=True))])
    places = pens[:-1] + np.array([glyph.middle for glyph in glyphs]) * sizes - pens[-1] / 2
    if random.random() < 0.8:
        return places, np.zeros(len(glyphs))
    radius = pens[-1] / random.uniform(0.4, 1.9) * pick(random, [1, 1, -1])
    turns = places.real / radius
    return 1j * (places.imag - radius) * np.exp(1j * turns), turns


def _down(glyphs: list[_Glyph], sizes: Picture, random: Random) -> tuple[Picture, Picture]:
    gap, heights = between(random, 2, 34), np.array([glyph.mask.shape[0] for glyph in glyphs]) * sizes
    return 1j * (np.cumsum(heights + gap) - heights / 2), np.zeros(len(glyphs))


def _turning(angle: float) -> Picture:
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def _printed(masks: list[Picture], shapes: list[Picture], middles: Picture, scale: float) -> Title:
    """Drawn large and then shrunk, so that thin strokes survive."""
    margin = 2 * CAPITAL_HEIGHT
    middles = middles - middles.min(axis=0) + margin
    size = (middles.max(axis=0) + margin).astype(int).tolist()
    page = np.zeros(size[::-1], np.uint8)
    for mask, shape, middle in zip(masks, shapes, middles, strict=True):
        shift = middle - shape @ (np.array(mask.shape[::-1]) - 1) / 2
        np.maximum(page, cv2.warpAffine(mask, np.column_stack([shape, shift]), size), out=page)
    x, y, width, height = cv2.boundingRect(page)
    small = resized(page[y : y + height, x : x + width], width * scale, height * scale)
    return Title(small, (middles - (x, y) + 0.5) * small.shape[::-1] / (width, height) - 0.5)


@lru_cache(maxsize=20_000)
def _glyph(font: Path, letter: str, thicken: int) -> _Glyph:
    typeface, pen = ImageFont.truetype(font, TYPE_SIZE), (40, 100)
    page = Image.new("L", (160, 150))
    ImageDraw.Draw(page).text(pen, letter, 255, typeface, "ls", stroke_width=thicken, stroke_fill=255)
    x, y, width, height = cv2.boundingRect(np.asarray(page))
    middle = complex(x + width / 2 - pen[0], y + height / 2 - pen[1])
    return _Glyph(np.array(page.crop((x, y, x + width, y + height))), middle, typeface.getlength(letter) + thicken)
