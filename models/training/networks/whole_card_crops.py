"""Crops of whole cards, from which the classifier learns to name one by its pips or its figure."""

import math
from collections.abc import Iterator

from companion.vision.cards.detection import JOKER_LABEL, Detection
from companion.vision.cards.preprocessing import WHOLE_CROP, Framing, crop, with_highlights_spread
from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random, between, pick, resized
from models.training.scenes.canvas import SIZE, Scene
from models.training.scenes.photography import burnt_out, relit
from models.training.scenes.whole_cards import whole_cards

DOUBLED = Framing(2 * WHOLE_CROP.width, 2 * WHOLE_CROP.height, 2 * WHOLE_CROP.size)
"""Thin lines burn out before a picture is shrunk, and not after."""


def whole_card_crops(scene: Scene, picture: Picture, random: Random) -> Iterator[tuple[Picture, int, int]]:
    """Each with its rank and suit. Whatever is not one of the 52 counts as a joker. `picture` is spoilt."""
    cards = [card for card in whole_cards(scene.labels) if card.is_open]
    for card in sorted(cards, key=lambda card: random.random() / (1 + card.has_a_figure))[:2]:
        if random.random() < 0.6:
            card.hide_indices(picture, random)
        turn = random.normal(0, 0.08) + pick(random, [0, math.pi])
        view = card.face.moved(complex(*random.normal(0, 0.06, 2)), turn, between(random, 0.88, 1.2))
        yield _cropped(picture, view, random), card.corners[0].rank, card.corners[0].suit
    if not scene.labels:
        anywhere = complex(*random.uniform(0.25 * SIZE, 0.75 * SIZE, 2))
        view = Detection(anywhere, random.uniform(0, math.tau), between(random, 30, 150))
        yield _cropped(picture, view, random), JOKER_LABEL, 0


def _cropped(picture: Picture, view: Detection, random: Random) -> Picture:
    cut = crop(picture, view, DOUBLED)
    burns = pick(random, [0, 0, 0, 1, 1, 2])
    for _ in range(burns):
        cut = burnt_out(cut, random)
    return resized(with_highlights_spread(cut) if burns else relit(cut, random), WHOLE_CROP.width, WHOLE_CROP.height)
