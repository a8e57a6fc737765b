"""The same emblems on jokers and on things of other shapes, so that the spotter must go by a card's outline."""

import math

import cv2
import numpy as np

from companion.vision.pictures import Picture

from . import props
from .artwork import Artwork
from .face import HEIGHT, WIDTH, Face, Random, any_colour, between, blank, pick, resized, stamp, stamp_both_ends
from .joker_tables import JOKER_CORNERS
from .lettering import lettering, star
from .photography import photograph
from .scenes import SIZE, Canvas, Scene, deal_faces


def make_emblems(artwork: Artwork, random: Random) -> Scene:
    scale = between(random, 0.2, 1.0)
    canvas, cards = Canvas(props.table_top(artwork, random, SIZE), scale, random), deal_faces(artwork, random)
    reach = max(20, SIZE / 2 / scale - WIDTH / 2)
    for _ in range(1 + random.poisson(reach / 130)):
        kind, size = random.random(), 1.0
        if kind < 0.4:
            face, size = _printed_matter(artwork, random), between(random, 0.7, 1.6)
        else:
            face = _joker(artwork, random) if kind < 0.75 else next(cards)
        placing = random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(0, math.tau)
        canvas.lay(face, placing, size)
    return Scene(photograph(canvas.picture, 70 * scale, random), canvas.labels())


def print_emblem(picture: Picture, width: int, height: int, artwork: Artwork, random: Random) -> None:
    """In the middle: a jester, or a photograph cut to an oval or a blot."""
    top, left = (picture.shape[0] - height) // 2, (picture.shape[1] - width) // 2
    region = picture[top : top + height, left : left + width]
    if random.random() < 0.3:
        region[:] = cv2.multiply(
            region, resized(pick(random, artwork.jokers)[62:-62, 44:-44], width, height), scale=1 / 255
        )
        return
    art = props.photo_part(pick(random, artwork.clutter), random, 200, smallest=150)
    if random.random() < 0.35:
        art = cv2.cvtColor(cv2.cvtColor(art, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    from_middle = np.hypot(*np.mgrid[-1:1:200j, -1:1:200j]) + props.smooth_noise(random, 200, 8, 8) * pick(
        random, [0, 0.25]
    )
    inside = resized((from_middle < 0.9).astype(np.uint8), width, height).astype(bool)
    region[inside] = resized(art, width, height)[inside]


def _joker(artwork: Artwork, random: Random) -> Face:
    picture, ink = blank(any_colour(random, 235, 255)), any_colour(random, 0, 170)
    print_emblem(picture, int(random.integers(120, 215)), int(random.integers(150, 310)), artwork, random)
    if random.random() < 0.5:
        stamp_both_ends(picture, resized(star(random), 34, 34), 28, 32, ink)
    if random.random() < 0.5:
        word = lettering(pick(random, artwork.fonts), pick(random, ["JOKER", "Joker"]))
        word = resized(word, random.uniform(90, 200), random.uniform(24, 56))
        stamp(picture, word, WIDTH / 2, pick(random, [45, HEIGHT - 70]), ink)
    return Face(picture, JOKER_CORNERS)


def _printed_matter(artwork: Artwork, random: Random) -> Face:
    """A beer mat, an envelope or a letterhead."""
    width, height = pick(random, [(300, 300), (300, 300), (230, 520), (520, 560), (420, 640)])
    picture = blank(any_colour(random, 205, 255), width, height)
    side = int(random.integers(110, 220))
    print_emblem(picture, side, side, artwork, random)
    for _ in range(random.integers(0, 5)):
        words = props.words(artwork, random, between(random, 12, 44))
        stamp(
            picture,
            words,
            width * random.uniform(0.3, 0.7),
            random.uniform(20, height - 20),
            any_colour(random, 0, 140),
        )
    return Face(picture, is_round=width == height and random.random() < 0.5)
