"""From a picture to its cards, each marked sure or given its alternatives."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from companion.poker.cards import DECK, JACK, JOKER, UNREAD, Card
from companion.table.readings import Lesson

from .corners import CARDS, Corner, find_corners
from .faces import Face, find_faces
from .indices import Picture, Spot
from .networks import Networks
from .pairing import group_corners, middle_of
from .pyramid import pyramid
from .taught_deck import TaughtDeck

LEAST_PRESENCE = 0.5
LEAST_JOKER_PRESENCE = 0.85
"""Stripes and words pass for jokers, so those need more."""
LEAST_CONFIDENCE = 0.5
PLAINLY_FOUND = 0.6
"""An index that the finder is this sure of is reported however hard it is to read."""
PLAINLY_A_CARD = 0.7
"""Likewise for the spotter, and a card with no index to be read at all."""
SURE_PRESENCE = 0.97
SURE_JOKER_PRESENCE = 0.998
SURE_ODDS = 0.98
ODDS_LEFT_OUT = 0.002
"""A doubtful card's alternatives cover all but this much of the odds."""


@dataclass(frozen=True)
class FoundCard:
    card: Card
    """`UNREAD` for a face-up card that cannot be read."""
    sure: bool
    confidence: float
    alternatives: tuple[Card | None, ...]
    """For a doubtful card, what else it may be, likeliest first; None is "no card"."""
    corners: tuple[Spot, ...]
    """Clearest first."""
    face: Face | None = None
    """Set when it was known by its look as a whole. Its corners are then only where indices would be."""
    middle: tuple[float, float] | None = None
    """Known only for a card that lies in the open."""


class Recogniser:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        self._taught = TaughtDeck(networks)

    def learn(self, lessons: Sequence[Lesson]) -> None:
        """Use these lessons in place of any earlier ones."""
        self._taught = TaughtDeck(self.networks, lessons)

    def read(self, picture: Picture) -> list[FoundCard]:
        """One entry for each physical card, surest first."""
        levels = pyramid(picture)
        corners = find_corners(self.networks, picture, levels, self._taught)
        return self.combine(picture, corners, find_faces(self.networks, levels))

    def combine(self, picture: Picture, corners: list[Corner], faces: list[Face]) -> list[FoundCard]:
        found = [card for group in group_corners(corners) if (card := _weigh(group))]
        reaches = [face.reach for face in faces if any(card.sure for card in _on(face, found))]
        for face in faces:
            own = _on(face, found)
            is_known = any(card.sure and card.card.rank != JACK for card in own)
            if not is_known and self._taught.knows_jokers and self._taught.is_joker(face.cut(picture)):
                revised = [FoundCard(JOKER, True, 1.0, (), face.diagonal(), face)]
            else:
                revised = _with_second_opinion(own, face) if _is_plainly_a_card(face, reaches) else own
            if len(revised) == 1 and revised[0].middle is None and face.score >= PLAINLY_A_CARD:
                revised = [replace(revised[0], middle=(face.x, face.y))]
            if revised is not own:
                found = [card for card in found if card not in own] + revised
        found.sort(key=lambda card: (not card.sure, -card.confidence))
        return [_doubted_if_repeated(card, found[:place]) for place, card in enumerate(found)]


def _weigh(corners: list[Corner]) -> FoundCard | None:
    # Corners of one card share its typeface and light, so their evidence is not quite independent.
    evidence = sum(np.log(corner.odds + 1e-6) * corner.presence for corner in corners)
    odds = np.exp(evidence / sum(corner.presence for corner in corners) * math.sqrt(len(corners)))
    odds /= odds.sum()
    likeliest = np.argsort(-odds)
    card, best = CARDS[likeliest[0]], float(odds[likeliest[0]])
    presence = 1 - math.prod(1 - corner.presence for corner in corners)
    if presence < (LEAST_JOKER_PRESENCE if card == JOKER else LEAST_PRESENCE):
        return None
    if presence * best < LEAST_CONFIDENCE and max(corner.spot.score for corner in corners) < PLAINLY_FOUND:
        return None
    is_a_card = presence >= (SURE_JOKER_PRESENCE if card == JOKER else SURE_PRESENCE)
    sure = is_a_card and best >= SURE_ODDS
    needed = 1 + int(np.searchsorted(np.cumsum(odds[likeliest]), 1 - ODDS_LEFT_OUT))
    spots = tuple(corner.spot for corner in corners)
    others = (*(CARDS[number] for number in likeliest[1:needed]), *([] if is_a_card else [None]))
    if presence * best < LEAST_CONFIDENCE:  # any name would more likely be wrong than right
        return FoundCard(UNREAD, False, 0.0, (card, *others), spots, None, middle_of(spots))
    return FoundCard(card, sure, presence * best, () if sure else others, spots, None, middle_of(spots))


def _on(face: Face, found: list[FoundCard]) -> list[FoundCard]:
    x, y, span = face.x, face.y, 4 * face.reach
    nearby = (card for card in found if abs(card.corners[0].x - x) < span and abs(card.corners[0].y - y) < span)
    return [card for card in nearby if not card.face and any(map(face.has_corner, card.corners))]


def _is_plainly_a_card(face: Face, known_reaches: list[float]) -> bool:
    """The cards of a deck are all one size, which beer mats and envelopes are not."""
    fits = not known_reaches or 0.8 * min(known_reaches) < face.reach < 1.25 * max(known_reaches)
    return fits and face.score >= PLAINLY_A_CARD


def _with_second_opinion(own: list[FoundCard], face: Face) -> list[FoundCard]:
    """What the corners on one face say, checked against its look as a whole."""
    if face.joker < 0.5:
        return own or [FoundCard(UNREAD, False, 0.0, (*DECK, JOKER, None), face.diagonal(), face)]
    if any(card.sure and card.card != JOKER for card in own):
        # The J of JOKER is a jack's, so that one must be asked about.
        return [replace(c, sure=False, alternatives=(JOKER,)) if c.sure and c.card.rank == JACK else c for c in own]
    if jokers := [card for card in own if card.card == JOKER]:
        is_sure = jokers[0].sure or jokers[0].confidence > SURE_ODDS
        return [replace(jokers[0], sure=True, alternatives=()) if is_sure else jokers[0]]
    if any(card.confidence > LEAST_CONFIDENCE for card in own):
        return [replace(card, alternatives=tuple(dict.fromkeys([JOKER, *card.alternatives]))) for card in own]
    return [FoundCard(JOKER, False, face.score * face.joker, (*DECK, None), face.diagonal(), face)]


def _doubted_if_repeated(card: FoundCard, surer: list[FoundCard]) -> FoundCard:
    """A deck has one of each card and two jokers, so a further copy is a misread or a second sight."""
    if card.card == UNREAD or sum(other.card == card.card for other in surer) < (2 if card.card == JOKER else 1):
        return card
    names = [card.card, *card.alternatives, None]
    if names[1] and not card.face and all(other.card != names[1] for other in surer):
        names[:2] = names[1], names[0]
    return replace(card, card=names[0] or card.card, sure=False, alternatives=tuple(dict.fromkeys(names[1:])))
