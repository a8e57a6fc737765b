"""Scenes of loose cards with many jokers, including published ones whose corners may be bare. For the spotter."""

import math

from companion.vision.cards.indices import JOKER_LABEL

from . import props
from .artwork import Artwork
from .face import HEIGHT, WIDTH, Face, Mark, Random, any_colour, between, blank, pick, resized, stamp_both_ends
from .invented_decks import InventedDeck
from .lettering import lettering
from .photography import photograph
from .scenes import SIZE, Canvas, Scene, deal_faces

# Where an index would be, so that these jokers are labelled like any other card.
_CORNER = Mark(26, 52, 30, 70, JOKER_LABEL, 0)
JOKER_CORNERS = (_CORNER, _CORNER.opposite())


def make_joker_table(artwork: Artwork, random: Random) -> Scene:
    scale = between(random, 0.2, 1.0)
    canvas, cards = Canvas(props.table_top(artwork, random, SIZE), scale, random), deal_faces(artwork, random)
    reach = max(20, SIZE / 2 / scale - WIDTH / 2)
    for _ in range(1 + random.poisson(reach / 100)):
        kind = random.random()
        if kind < 0.45:
            face = _joker(artwork, random)
        else:
            face = next(cards) if kind < 0.75 else pick(random, [props.back, props.prop])(artwork, random)
        canvas.lay(face, (random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(0, math.tau)))
    return Scene(photograph(canvas.picture, 70 * scale, random), canvas.labels())


def _joker(artwork: Artwork, random: Random) -> Face:
    kind, published = random.random(), pick(random, artwork.jokers)
    if kind < 0.25:
        return InventedDeck(artwork, random).joker()
    picture = blank(any_colour(random, 240, 255))
    if kind < 0.6:
        picture[7:-7, 7:-7] = published[7:-7, 7:-7]
    else:
        x, y = int(random.integers(20, 70)), int(random.integers(30, 100))
        figure = published[62:-62, 44:-44][:, :: pick(random, [1, -1])]
        picture[y:-y, x:-x] = resized(figure.copy(), WIDTH - 2 * x, HEIGHT - 2 * y)
        if random.random() < 0.6:
            width = random.uniform(70, 170)
            word = resized(lettering(pick(random, artwork.fonts), pick(random, ["JOKER", "Joker"])), width, 28)
            stamp_both_ends(picture, word, pick(random, [width / 2 + 14, WIDTH / 2]), 30, any_colour(random, 0, 150))
    recoloured = picture[..., random.permutation(3)].copy()
    return Face(recoloured, JOKER_CORNERS)
