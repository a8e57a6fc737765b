"""Scenes of loose jokers, among other cards and among things that might pass for them.

For the card detector a joker is labelled at the usual corners, whatever is printed there.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from companion.vision.cards.detection import JOKER_LABEL
from models.training.artwork import props
from models.training.artwork.drawing import HEIGHT, WIDTH, Face, Random, between, pick
from models.training.artwork.jokers import (
    JOKER_CORNERS,
    coloured_joker,
    emblem_joker,
    invent_joker,
    ornate,
    pictured_joker,
    printed_matter,
    published_joker,
)
from models.training.artwork.pub_things import beer_mat, phone, pictured_back, pub_thing, receipt
from models.training.artwork.published import Artwork

from .canvas import SIZE, Canvas, Scene, anywhere
from .cards import deal_faces
from .photography import photograph
from .sleeves import Sleeves

COLOURED_LABEL = JOKER_LABEL + 1
"""From afar a back and a joker printed in colour all over look alike, so they share this label."""
_COLOURED_CORNERS = tuple(replace(mark, rank=COLOURED_LABEL) for mark in JOKER_CORNERS)
Maker = Callable[[Artwork, Random], Face]
Mix = dict[Maker, float]
"""What may be laid, and the chance of each. The rest of the time it is an ordinary card."""


def make_published_jokers(artwork: Artwork, random: Random) -> Scene:
    return _scattered(artwork, random, {published_joker: 0.45, props.back: 0.125, props.prop: 0.125})


def make_emblems(artwork: Artwork, random: Random) -> Scene:
    """The same emblems on jokers and on things of other shapes, so that the detector must go by a card's outline."""
    return _scattered(artwork, random, {printed_matter: 0.4, emblem_joker: 0.35})


def make_indexed_jokers(artwork: Artwork, random: Random) -> Scene:
    return _scattered(artwork, random, {partial(invent_joker, indexed=True): 0.55, props.back: 0.15}, cropped=0.25)


def make_whole_jokers(artwork: Artwork, random: Random) -> Scene:
    def joker(artwork: Artwork, random: Random) -> Face:
        return Face(invent_joker(artwork, random, indexed=random.random() < 0.55).picture, JOKER_CORNERS)

    return _scattered(artwork, random, {joker: 0.55, props.back: 0.15}, cropped=0.25)


def make_pub_table(artwork: Artwork, random: Random) -> Scene:
    def ornate_card(artwork: Artwork, random: Random) -> Face:
        return ornate(next(deal_faces(artwork, random)), artwork, random)

    mix: Mix = {pictured_joker: 0.38, pub_thing: 0.32, ornate_card: 0.04}
    return _scattered(artwork, random, mix, cropped=0.12, sleeved=0.15)


def make_coloured_table(artwork: Artwork, random: Random) -> Scene:
    def coloured(artwork: Artwork, random: Random) -> Face:
        make = pick(random, [props.back, pictured_back]) if random.random() < 0.2 else coloured_joker
        return Face(make(artwork, random).picture, _COLOURED_CORNERS)

    things: Mix = dict.fromkeys([phone, beer_mat, receipt, pictured_joker], 0.06)
    return _scattered(artwork, random, {coloured: 0.5} | things)


def crop_to_card(canvas: Canvas, face: Face, random: Random) -> None:
    """Fill the picture with one card, perhaps stretched to a square."""
    canvas.scale = scale = SIZE / HEIGHT * random.uniform(0.85, 1.04)
    across = scale * pick(random, [1, random.uniform(1, HEIGHT / WIDTH), HEIGHT / WIDTH])
    canvas.camera = np.array([[across, 0, SIZE / 2], [0, scale, SIZE / 2], [0, 0, 1]])
    x, y = random.normal(0, 4, 2)
    canvas.lay(face, (x, y, random.normal(0, 0.02) + pick(random, [0, 0, math.pi])))


def _scattered(artwork: Artwork, random: Random, mix: Mix, cropped: float = 0, sleeved: float = 0) -> Scene:
    """`cropped` and `sleeved` are the chances of a picture of one thing alone, and of a deck in sleeves."""
    canvas = Canvas(props.table_top(artwork, random, SIZE), between(random, 0.17, 1), random)
    cards, sleeves = deal_faces(artwork, random), Sleeves.any(random) if random.random() < sleeved else None

    def anything() -> Face:
        chosen = int(np.searchsorted(np.cumsum(list(mix.values())), random.random()))
        return list(mix)[chosen](artwork, random) if chosen < len(mix) else next(cards)

    if random.random() < cropped:
        crop_to_card(canvas, anything(), random)
    else:
        reach = max(20, SIZE / 2 / canvas.scale - WIDTH / 2)
        # Clutter goes underneath, so that more of the cards lie in the open.
        for face in sorted((anything() for _ in range(1 + random.poisson(reach / 110))), key=lambda f: bool(f.marks)):
            if sleeves and face.marks:
                sleeves.lay(canvas, face, anywhere(reach, random), random)
            else:
                canvas.lay(face, anywhere(reach, random))
    return Scene(photograph(canvas.picture, 55 * canvas.scale, random), canvas.labels())
