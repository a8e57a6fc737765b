"""Patterned poker mats, cutlery and lighters, whose stripes and glints pass for a joker's index."""

import cv2
import numpy as np

from companion.vision.pictures import Picture
from models.training.artwork import props
from models.training.artwork.drawing import Face, Random, any_colour, between, blank, pick, resized, stamp
from models.training.artwork.published import Artwork

from .canvas import SIZE, Canvas, Scene, anywhere
from .photography import photograph


def make_mat(artwork: Artwork, random: Random) -> Scene:
    top = _poker_mat(artwork, random) if random.random() < 0.65 else props.table_top(artwork, random, SIZE)
    canvas = Canvas(top, between(random, 0.25, 1.1), random)
    reach = SIZE / 2 / canvas.scale
    for _ in range(random.integers(0, 6)):
        canvas.lay(pick(random, [_cutlery, _lighter])(artwork, random), anywhere(reach, random))
    return Scene(photograph(canvas.picture, 30, random), [])


def _poker_mat(artwork: Artwork, random: Random) -> Picture:
    """Dark cloth printed with rows of suits or drawings, and a few lines."""
    ground = any_colour(random, 0, pick(random, [45, 110]))
    ink = pick(random, [np.add(ground, between(random, 15, 120)).tolist(), any_colour(random, 60, 250)])
    mat, step = blank(ground, SIZE, SIZE), between(random, 16, 70)
    shapes = pick(random, [pick(random, artwork.pips), [pick(random, artwork.clip_art)[..., 3] for _ in range(2)]])
    side = step * random.uniform(0.45, 1.1)
    masks, stagger = [resized(shape, side * 0.85, side) for shape in shapes], pick(random, [0, 0.5])
    for row, column in np.ndindex(round(SIZE / step) + 1, round(SIZE / step) + 1):
        stamp(mat, masks[(row + column) % len(masks)], (column + stagger * (row % 2)) * step, row * step, ink)
    for _ in range(random.integers(0, 4)):
        x, y, radius = random.integers(0, SIZE, 3).tolist()
        cv2.circle(mat, (x, y), radius, any_colour(random, 100, 255), int(random.integers(1, 7)), cv2.LINE_AA)
    return props.turned(mat, random)


def _steel(width: int, height: int, random: Random) -> Picture:
    """Bands of light and dark, as a curved mirror shows a room."""
    glints = props.smooth_noise(random, 128, between(random, 2, 9), between(random, 3, 40))
    grey = resized(np.clip(130 + glints * random.uniform(50, 140), 10, 255).astype(np.uint8), width, height)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)


def _cutlery(artwork: Artwork, random: Random) -> Face:
    """A handle, the bowl of a spoon or the tines of a fork."""
    width, height = round(between(random, 25, 130)), round(between(random, 180, 700))
    picture = _steel(width, height, random)
    if random.random() < 0.4:
        for gap in (1, 2, 3):
            cv2.line(picture, (gap * width // 4, 0), (gap * width // 4, 170), any_colour(random, 0, 90), width // 9)
    return Face(picture, is_round=random.random() < 0.6)


def _lighter(artwork: Artwork, random: Random) -> Face:
    picture = blank(pick(random, [any_colour(random), any_colour(random, 220, 255)]), 95, 320)
    picture[:60] = _steel(95, 60, random)
    cv2.rectangle(picture, (30, 25), (65, 75), pick(random, [(30, 30, 200), (20, 20, 20)]), -1)
    for _ in range(random.integers(0, 3)):
        words = np.rot90(props.words(artwork, random, between(random, 10, 45)), pick(random, [1, 3])).copy()
        stamp(picture, words, random.uniform(25, 70), random.uniform(130, 260), any_colour(random))
    return Face(picture)
