"""Scenes that are mostly things which are not cards, to draw out the index detector's false alarms."""

import cv2
import numpy as np

from companion.vision.pictures import Picture
from models.training.artwork import props
from models.training.artwork.drawing import Face, Random, any_colour, between, blank, pick, resized, stamp
from models.training.artwork.lettering import lettering, stacked
from models.training.artwork.published import Artwork

from .canvas import SIZE, Canvas, Scene, anywhere
from .cards import deal_faces
from .photography import photograph


def make_clutter(artwork: Artwork, random: Random) -> Scene:
    scale = between(random, 0.15, 2.2)
    canvas, reach = Canvas(_surface(artwork, random), scale, random), SIZE / 2 / scale
    cards = deal_faces(artwork, random)
    for _ in range(random.integers(0, 7)):
        kind = random.random()
        if kind < 0.3:
            face = _label(artwork, random)
        elif kind < 0.55:
            face = Face(resized(_surface(artwork, random), 256, 256))
        else:
            face = props.prop(artwork, random) if kind < 0.8 else next(cards)
        canvas.lay(face, anywhere(reach, random), 1 if face.marks else between(random, 0.7, 1.5) / scale**0.5)
    return Scene(photograph(canvas.picture, min(40, 70 * scale), random), canvas.labels())


def _surface(artwork: Artwork, random: Random) -> Picture:
    kind = random.random()
    if kind < 0.55:
        surface = props.photo_part(pick(random, artwork.clutter), random, SIZE, smallest=100)
        return 255 - surface if random.random() < 0.15 else surface
    if kind < 0.65:
        return props.table_top(artwork, random, SIZE)
    # Carpet, stone, stitching and glints: blots of one colour on another, sometimes in streaks or bands.
    bumps = between(random, 14, 130)
    blots = props.smooth_noise(random, SIZE, bumps, bumps * pick(random, [1, 1, 0.3, 0.12]))
    blots += props.smooth_noise(random, SIZE, bumps / 4, pick(random, [2, bumps / 4])) * random.uniform(0, 1)
    cover = np.clip((blots - random.uniform(-1, 2.2)) * between(random, 0.3, 3), 0, 1)
    warm = (random.uniform(90, 200), random.uniform(140, 215), random.uniform(170, 240))
    over, under = random.permutation([pick(random, [warm, any_colour(random)]), any_colour(random, 0, 70)]).tolist()
    return props.turned(cv2.blendLinear(blank(over, SIZE, SIZE), blank(under, SIZE, SIZE), cover, 1 - cover), random)


def _label(artwork: Artwork, random: Random) -> Face:
    """A spine, box or beer mat, with words along its edge where a joker has its own."""
    paper, ink = random.permutation([any_colour(random, 200, 255), any_colour(random, 0, 110)]).tolist()
    picture = blank(paper, round(between(random, 50, 256)), 358)
    for x in (random.uniform(12, 34), random.uniform(70, 200)):
        if random.random() < 0.2:
            font, letters = pick(random, artwork.fonts), random.choice(list("ABCDFGHILMNPSTUVWXYZ"), 5)
            word = resized(stacked([lettering(font, str(letter)) for letter in letters], 10), 22, 130)
        else:
            word = np.ascontiguousarray(
                np.rot90(props.words(artwork, random, between(random, 10, 36)), pick(random, [1, 3]))
            )
        stamp(picture, word, x, word.shape[0] / 2 + between(random, 8, 120), ink)
    return Face(picture)
