"""Scenes of invented jokers among other cards, from a whole table down to a picture cropped to one card."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from . import props
from .artwork import Artwork
from .face import HEIGHT, WIDTH, Face, Random, between, pick
from .invented_jokers import invent_joker
from .joker_tables import JOKER_CORNERS
from .photography import photograph
from .scenes import SIZE, Canvas, Scene, deal_faces


def make_indexed_jokers(artwork: Artwork, random: Random) -> Scene:
    """For the classifier."""
    return _scene(artwork, random, _mixed(lambda: invent_joker(artwork, random, indexed=True), artwork, random))


def make_whole_jokers(artwork: Artwork, random: Random) -> Scene:
    """For the spotter. Each is labelled at the usual corners, whatever is printed there."""

    def joker() -> Face:
        return Face(invent_joker(artwork, random, indexed=random.random() < 0.55).picture, JOKER_CORNERS)

    return _scene(artwork, random, _mixed(joker, artwork, random))


def crop_to_card(canvas: Canvas, make_face: Callable[[], Face], random: Random) -> None:
    """Fill the picture with one card, perhaps stretched to a square."""
    canvas.scale = scale = SIZE / HEIGHT * random.uniform(0.85, 1.04)
    across = scale * pick(random, [1, random.uniform(1, HEIGHT / WIDTH), HEIGHT / WIDTH])
    canvas.camera = np.array([[across, 0, SIZE / 2], [0, scale, SIZE / 2], [0, 0, 1]])
    face, (x, y) = make_face(), random.normal(0, 4, 2)
    canvas.lay(face, (x, y, random.normal(0, 0.02) + pick(random, [0, 0, math.pi])))


def _mixed(joker: Callable[[], Face], artwork: Artwork, random: Random) -> Iterator[Face]:
    cards = deal_faces(artwork, random)
    while True:
        kind = random.random()
        if kind < 0.55:
            yield joker()
        else:
            yield next(cards) if kind < 0.85 else props.back(artwork, random)


def _scene(artwork: Artwork, random: Random, faces: Iterator[Face]) -> Scene:
    scale = between(random, 0.25, 0.95)
    canvas = Canvas(props.table_top(artwork, random, SIZE), scale, random)
    if random.random() < 0.25:
        crop_to_card(canvas, lambda: next(faces), random)
    else:
        reach = max(20, SIZE / 2 / scale - WIDTH / 2)
        for _ in range(1 + random.poisson(reach / 130)):
            face, (x, y) = next(faces), random.uniform(-reach, reach, 2)
            canvas.lay(face, (x, y, random.uniform(0, math.tau)))
    return Scene(photograph(canvas.picture, 45 * canvas.scale, random), canvas.labels())
