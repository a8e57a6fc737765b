"""Pictured jokers among other cards, sleeved or not, and among things that bear the same drawings."""

import math

from . import props
from .artwork import Artwork
from .face import WIDTH, Face, Random, between
from .odd_joker_scenes import crop_to_card
from .photography import photograph
from .pictured_cards import ornate, pictured_joker
from .pub_things import pub_thing
from .scenes import SIZE, Canvas, Scene, deal_faces
from .sleeves import Sleeves


def make_pub_table(artwork: Artwork, random: Random) -> Scene:
    canvas = Canvas(props.table_top(artwork, random, SIZE), between(random, 0.17, 0.8), random)
    cards, sleeves = deal_faces(artwork, random), Sleeves.any(random) if random.random() < 0.15 else None

    def anything() -> Face:
        kind = random.random()
        if kind < 0.7:
            return pictured_joker(artwork, random) if kind < 0.38 else pub_thing(artwork, random)
        return ornate(next(cards), artwork, random) if kind < 0.74 else next(cards)

    if random.random() < 0.12:
        crop_to_card(canvas, anything, random)
    else:
        reach = max(20, SIZE / 2 / canvas.scale - WIDTH / 2)
        # Clutter goes underneath, so that more of the cards lie in the open.
        for face in sorted((anything() for _ in range(1 + random.poisson(reach / 110))), key=lambda f: bool(f.marks)):
            placing = random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(0, math.tau)
            if sleeves and face.marks:
                sleeves.lay(canvas, face, placing, random)
            else:
                canvas.lay(face, placing)
    return Scene(photograph(canvas.picture, 55 * canvas.scale, random), canvas.labels())
