"""Cards printed in colour all over. From afar a back and such a joker look alike, so they share a label."""

import math
from dataclasses import replace

import cv2
import numpy as np

from companion.vision.cards.indices import JOKER_LABEL
from companion.vision.pictures import Picture

from . import props
from .artwork import Artwork
from .face import HEIGHT, WIDTH, Face, Random, any_colour, between, blank, pick, resized
from .invented_jokers import print_title
from .joker_tables import JOKER_CORNERS
from .photography import photograph
from .pictured_cards import pictured_joker, print_corners, print_figure
from .pub_things import beer_mat, phone, pictured_back, receipt
from .scenes import SIZE, Canvas, Scene, deal_faces

COLOURED_LABEL = JOKER_LABEL + 1
_CORNERS = tuple(replace(mark, rank=COLOURED_LABEL) for mark in JOKER_CORNERS)


def make_coloured_table(artwork: Artwork, random: Random) -> Scene:
    canvas = Canvas(props.table_top(artwork, random, SIZE), between(random, 0.17, 0.8), random)
    cards, reach = deal_faces(artwork, random), max(20, SIZE / 2 / canvas.scale - WIDTH / 2)

    def lay(face: Face) -> None:
        canvas.lay(face, (random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(0, math.tau)))

    for _ in range(random.poisson(reach / 300)):
        lay(pick(random, [phone, beer_mat, receipt, pictured_joker])(artwork, random))
    for _ in range(random.poisson(reach / 250)):
        lay(next(cards))
    for _ in range(1 + random.poisson(reach / 200)):
        is_a_back = random.random() < 0.2
        face = pick(random, [props.back, pictured_back])(artwork, random) if is_a_back else _joker(artwork, random)
        lay(Face(face.picture, _CORNERS))
    return Scene(photograph(canvas.picture, 55 * canvas.scale, random), canvas.labels())


def coloured_ground(artwork: Artwork, random: Random, width: int = WIDTH, height: int = HEIGHT) -> Picture:
    """Black, plain, shading from one colour to another, or a photograph."""
    kind = random.random()
    if kind < 0.6:
        return blank(any_colour(random, 0, 45 if kind < 0.2 else 255), width, height)
    if kind < 0.85:
        corners = random.normal(any_colour(random), 45, (2, 2, 3))
        return resized(corners.clip(0, 255).astype(np.uint8), width, height)
    return resized(props.photo_part(pick(random, artwork.photos), random, WIDTH), width, height)


def _joker(artwork: Artwork, random: Random) -> Face:
    picture = coloured_ground(artwork, random)
    ink = pick(random, [any_colour(random, 220, 255), any_colour(random, 0, 50), any_colour(random)])
    is_indexed = random.random() < 0.5
    print_figure(picture, artwork, random, may_bleed=random.random() < 0.4)
    if random.random() < 0.5:
        border = pick(random, [any_colour(random, 235, 255), any_colour(random, 235, 255), ink])
        cv2.rectangle(picture, (0, 0), (WIDTH - 1, HEIGHT - 1), border, round(between(random, 8, 44)))
    if is_indexed:
        print_corners(picture, ink, artwork, random)
    else:
        print_title(picture, ink, artwork, random, clear_of_corners=False)
    return Face(picture)
