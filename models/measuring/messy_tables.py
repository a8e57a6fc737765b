"""Simulated tables as people leave them: fans, rows and heaps of decks that training never saw."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from companion.poker.cards import JOKER, Card
from companion.vision.cards.detection import CARDS, JOKER_LABEL, SUIT_LABELS, Detection
from companion.vision.cards.thresholds import ON_THE_CARD
from companion.vision.pictures import Picture, decode_picture
from models.training.artwork import props
from models.training.artwork.decks import InventedDeck
from models.training.artwork.drawing import Face, pick
from models.training.artwork.jokers import JOKER_CORNERS
from models.training.artwork.pub_things import pub_thing
from models.training.artwork.published import labelled, load_artwork, sheet_cell, sheet_cutter, without_outline
from models.training.scenes.canvas import Canvas, Label
from models.training.scenes.cards import placings
from models.training.scenes.photography import photograph
from models.training.scenes.sleeves import Sleeves
from models.training.scenes.whole_cards import WholeCard, whole_cards

from .held_out import deck_sheet

SIDE, DECK_NAMES = 960, ("tigullio", "tango")
QUARTERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


@dataclass(frozen=True)
class MessyTable:
    picture: Picture
    laid: list[WholeCard]
    """Those with any part of an index in view."""
    readable: set[Card]
    """At least about half of both the rank and the suit shows, at one corner."""
    glimpsed: set[Card]
    """Less shows, but a third or so of one index does."""

    def marked(self, cards: list[Detection]) -> Iterator[tuple[Detection, bool]]:
        """Each reading, and whether that very card lies there. One card bears out one reading."""
        unmatched = list(self.laid)
        for found in cards:
            match = next((card for card in unmatched if _is_read_as(card, found)), None)
            if match:
                unmatched.remove(match)
            yield found, match is not None


def messy_tables(folder: Path, count: int, seed: int, sleeved: bool = False, things: int = 0) -> Iterator[MessyTable]:
    """One seed deals the same cards in the same places and light, with or without sleeves and things."""
    artwork = load_artwork(folder)
    decks = [_with_jokers(deck_sheet(folder, name)) for name in DECK_NAMES]
    for number in range(count):
        random, extras = (np.random.default_rng([seed, number, stream]) for stream in (0, 1))
        published, invented = pick(random, [*decks, None]), InventedDeck(artwork, random)
        dealt = (divmod(card, len(SUIT_LABELS)) for card in random.permutation(54).tolist())
        faces = (published[card] if published else _draw(invented, *card) for card in dealt)
        index, scale = (published[0, 0] if published else invented.card(0, 0)).marks[0], random.uniform(0.3, 0.5)
        canvas, sleeves = Canvas(props.table_top(artwork, random, SIDE), scale, random), Sleeves.any(extras)
        places = (random.permutation(QUARTERS) * SIDE / scale / 4.5).tolist()
        for x, y in places[2 : 2 + things]:
            canvas.lay(pub_thing(artwork, extras), (x, y, extras.uniform(0, math.tau)))
        for x, y in places[:2]:
            for placing in placings((x, y, random.uniform(0, math.tau)), index, random):
                if sleeved:
                    sleeves.lay(canvas, next(faces), placing, extras)
                else:
                    canvas.lay(next(faces), placing)
        labels, picture = canvas.labels(), decode_picture(photograph(canvas.picture, index.height * scale, random))
        readable = _cards([label for label in labels if label.readable])
        glimpsed = _cards([label for label in labels if label.glimpsed]) - readable
        yield MessyTable(picture, whole_cards(labels), readable, glimpsed)


def _with_jokers(sheet: Picture) -> dict[tuple[int, int], Face]:
    jokers = {(JOKER_LABEL, n): Face(without_outline(sheet_cell(sheet, 4, n)), JOKER_CORNERS) for n in (0, 1)}
    return labelled(sheet_cutter(sheet), four_indices=False) | jokers


def _draw(deck: InventedDeck, rank: int, suit: int) -> Face:
    return deck.joker() if rank == JOKER_LABEL else deck.card(rank, suit)


def _cards(labels: list[Label]) -> set[Card]:
    return set(map(_name, labels))


def _name(label: Label) -> Card:
    return CARDS[label.rank * len(SUIT_LABELS) + label.suit]


def _is_read_as(card: WholeCard, found: Detection) -> bool:
    if _name(card.corners[0]) != found.card:
        return False
    if found.card == JOKER:  # its labels are at the usual corners, whatever is printed there
        return any(card.face.distance_to(one) < ON_THE_CARD * card.face.size for one in found.corners)
    return any(label.index.distance_to(one) < label.index.size for label in card.corners for one in found.corners)
