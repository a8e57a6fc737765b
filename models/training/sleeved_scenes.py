"""Fans, rows and heaps of cards, most of them in sleeves, among phones and beer mats. For the classifier."""

import math

from companion.vision.cards.indices import JOKER_LABEL

from . import props
from .artwork import Artwork
from .face import Random, between
from .photography import photograph
from .pub_things import pub_thing
from .scenes import SIZE, Canvas, Placing, Scene, deal_faces, placings
from .sleeves import Sleeves


def make_sleeved_scene(artwork: Artwork, random: Random) -> Scene:
    faces, index_height = deal_faces(artwork, random), between(random, 14, 55)
    index = next(face.marks[0] for face in faces if face.marks[0].rank != JOKER_LABEL)
    canvas = Canvas(props.table_top(artwork, random, SIZE), index_height / index.height, random)
    reach, sleeves = SIZE / 2 / canvas.scale, Sleeves.any(random) if random.random() < 0.7 else None

    def anywhere() -> Placing:
        return random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(0, math.tau)

    for _ in range(random.integers(0, 4)):
        canvas.lay(pub_thing(artwork, random), anywhere())
    for _ in range(min(2, random.poisson(0.9 + reach / 380))):
        for placing in placings(anywhere(), index, random):
            if sleeves:
                sleeves.lay(canvas, next(faces), placing, random)
            else:
                canvas.lay(next(faces), placing)
    return Scene(photograph(canvas.picture, index_height, random), canvas.labels())
