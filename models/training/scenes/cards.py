"""Scenes of fans, rows and heaps of cards."""

import math
from collections.abc import Iterator
from itertools import count

from companion.vision.cards.detection import JOKER_LABEL, RANK_LABELS
from models.training.artwork import props
from models.training.artwork.decks import FRENCH, GERMAN, InventedDeck
from models.training.artwork.drawing import HEIGHT, WIDTH, Face, Mark, Random, between, pick
from models.training.artwork.pub_things import pub_thing
from models.training.artwork.published import Artwork

from .canvas import SIZE, Canvas, Placing, Scene, anywhere
from .photography import photograph
from .sleeves import Sleeves


def make_cards(artwork: Artwork, random: Random) -> Scene:
    return _laid_out(deal_faces(artwork, random), artwork, random)


def make_foreign_cards(artwork: Artwork, random: Random) -> Scene:
    """German and French courts, beside the ranks that their letters are most like."""
    deck = InventedDeck(artwork, random)
    deck.letters, deck.four_indices = pick(random, [GERMAN, GERMAN, FRENCH]), random.random() < 0.6
    ranks = (RANK_LABELS.index(pick(random, "JJJQQK883TA")) for _ in count())
    return _laid_out((deck.card(rank, int(random.integers(4))) for rank in ranks), artwork, random)


def _laid_out(faces: Iterator[Face], artwork: Artwork, random: Random) -> Scene:
    first = next(faces)
    index_height = between(random, 13, 60)
    scale = index_height / (first.marks[0].height if first.marks[0].rank != JOKER_LABEL else 70)
    canvas = Canvas(props.table_top(artwork, random, SIZE), scale, random)
    reach = SIZE / 2 / scale
    for _ in range(pick(random, [0, 0, 1, 1, 2, 4])):
        canvas.lay(props.prop(artwork, random), anywhere(reach, random), between(random, 0.8, 2.2))
    if random.random() > 0.04:
        for _ in range(min(4, 1 + random.poisson(reach / 380))):
            for placing in placings(anywhere(reach, random), first.marks[0], random):
                canvas.lay(props.back(artwork, random) if random.random() < 0.03 else next(faces), placing)
    for _ in range(pick(random, [0, 0, 0, 0, 1, 2])):
        canvas.lay(
            props.finger(random) if random.random() < 0.5 else props.prop(artwork, random), anywhere(reach, random)
        )
    return Scene(photograph(canvas.picture, index_height, random), canvas.labels())


def deal_faces(artwork: Artwork, random: Random) -> Iterator[Face]:
    """Endless cards of one design."""
    invented = InventedDeck(artwork, random)
    published = pick(random, artwork.decks) if random.random() < 0.35 else None
    while True:
        rank, suit = int(random.integers(13)), int(random.integers(4))
        if random.random() < 0.06:
            yield InventedDeck(artwork, random).joker()
        else:
            yield published[rank, suit] if published else invented.card(rank, suit)


def placings(start: Placing, index: Mark, random: Random) -> Iterator[Placing]:
    """A fan, a spread, a tidy row or a loose heap."""
    x, y, turn = start
    sliver = (index.x + index.width / 2) * random.uniform(0.8, 1.7)
    kind = random.random()
    if kind < 0.45:
        bend = random.uniform(0, 0.2) if kind < 0.32 else 0
        drop = random.normal(0, 0.2) * sliver
        steps = [(sliver - bend * HEIGHT * 0.4, drop, bend)] * int(random.integers(3, 10))
    elif kind < 0.65:
        steps = [(WIDTH * random.uniform(0.85, 1.15), 0, 0)] * int(random.integers(2, 5))
    else:
        heaped = int(random.integers(1, 5))
        steps = [(random.normal(0, 170), random.normal(0, 170), random.normal(0, 0.8)) for _ in range(heaped)]
    # Start off to one side, so that it is the row of indices that passes through the chosen place.
    steps.insert(0, (-sum(step[0] for step in steps) / 2, HEIGHT * random.uniform(0, 0.4), 0))
    for right, down, bend in steps[:-1]:
        right, down = right + random.normal(0, 3), down + random.normal(0, 4)
        x, y = x + right * math.cos(turn) - down * math.sin(turn), y + right * math.sin(turn) + down * math.cos(turn)
        turn += bend + random.normal(0, 0.02)
        yield x, y, turn


def make_sleeved_cards(artwork: Artwork, random: Random) -> Scene:
    """Most of them in sleeves, among phones and beer mats."""
    faces, index_height = deal_faces(artwork, random), between(random, 14, 55)
    index = next(face.marks[0] for face in faces if face.marks[0].rank != JOKER_LABEL)
    canvas = Canvas(props.table_top(artwork, random, SIZE), index_height / index.height, random)
    reach, sleeves = SIZE / 2 / canvas.scale, Sleeves.any(random) if random.random() < 0.7 else None
    for _ in range(random.integers(0, 4)):
        canvas.lay(pub_thing(artwork, random), anywhere(reach, random))
    for _ in range(min(2, random.poisson(0.9 + reach / 380))):
        for placing in placings(anywhere(reach, random), index, random):
            if sleeves:
                sleeves.lay(canvas, next(faces), placing, random)
            else:
                canvas.lay(next(faces), placing)
    return Scene(photograph(canvas.picture, index_height, random), canvas.labels())
