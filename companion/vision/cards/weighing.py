"""What the corners of one card add up to, and how sure that is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from companion.poker.cards import JOKER, UNREAD, Card

from .corners import CARDS, Corner
from .faces import Face
from .indices import Spot
from .pairing import middle_of

LEAST_PRESENCE = 0.5
LEAST_JOKER_PRESENCE = 0.85
"""Stripes and words pass for jokers, so those need more."""
LEAST_CONFIDENCE = 0.5
PLAINLY_FOUND, PLAINLY_PRESENT = 0.6, 0.8
"""An index that the finder or the classifier is this sure of is reported however hard it is to read."""
PLAINLY_A_JOKER = 0.75
"""Any round logo is a joker's star to the classifier, so one end of a card is enough only if the finder agrees."""
SURE_PRESENCE = 0.98
SURE_JOKER_PRESENCE = 0.998
SURE_ODDS, SURE_ODDS_OF_ONE_CORNER = 0.98, 0.985
ODDS_LEFT_OUT = 0.002
"""A doubtful card's alternatives cover all but this much of the odds."""
DOUBT_WEIGHTS = (0.22, 1.16, 0.87, -1.62)
"""From `make measure ARGS=calibrate`. Fit them again after training."""
COPY_CONFIDENCE = 0.1
"""An estimate, since second copies are too rare to fit. One is right only if two decks were mixed."""


@dataclass(frozen=True)
class FoundCard:
    card: Card
    """`UNREAD` for a face-up card that cannot be read."""
    sure: bool
    strength: float
    """The networks' own odds that it is that card. See `confidence`."""
    alternatives: tuple[Card | None, ...]
    """For a doubtful card, what else it may be, likeliest first; None is "no card"."""
    corners: tuple[Spot, ...]
    """Clearest first."""
    face: Face | None = None
    """Set when it was known by its look as a whole. Its corners are then only where indices would be."""
    middle: tuple[float, float] | None = None
    """Known only for a card that lies in the open."""
    looks: tuple[Corner, ...] = field(default=(), compare=False, repr=False)
    """What it was weighed from."""
    repeat: Literal["renamed", "copy"] | None = None
    """If a surer card has its likeliest name: whether it took its next likeliest, or shares that one."""

    @property
    def signs_of_doubt(self) -> tuple[float, ...]:
        """What `DOUBT_WEIGHTS` multiply."""
        odds = min(max(self.strength, 0.01), SURE_ODDS)
        evidence = 0 if self.repeat else math.log(odds / (1 - odds))
        return 1, evidence, self.repeat == "renamed", self.card == JOKER

    @property
    def confidence(self) -> float:
        """How often cards like this one turn out to be right."""
        if self.sure or self.card == UNREAD:
            return self.strength if self.sure else 0.0
        if self.repeat == "copy":
            return COPY_CONFIDENCE
        return 1 / (1 + math.exp(-float(np.dot(DOUBT_WEIGHTS, self.signs_of_doubt))))

    @property
    def reach(self) -> float:
        """From its middle to an index."""
        spot = self.corners[0]
        return math.dist((spot.x, spot.y), self.middle) if self.middle else spot.reach


def weigh(corners: Sequence[Corner], joker_factor: float = 1) -> FoundCard | None:
    # Corners of one card share its typeface and light, so their evidence is not quite independent.
    evidence = sum(np.log(corner.odds + 1e-6) * corner.presence for corner in corners)
    odds = np.exp(evidence / sum(corner.presence for corner in corners) * math.sqrt(len(corners)))
    odds[CARDS.index(JOKER)] *= joker_factor
    odds /= odds.sum()
    likeliest = np.argsort(-odds)
    card, best = CARDS[likeliest[0]], float(odds[likeliest[0]])
    presence = 1 - math.prod(1 - corner.presence for corner in corners)
    if presence < (LEAST_JOKER_PRESENCE if card == JOKER else LEAST_PRESENCE):
        return None
    is_an_index = presence >= PLAINLY_PRESENT or max(corner.spot.score for corner in corners) >= PLAINLY_FOUND
    if presence * best < LEAST_CONFIDENCE and not is_an_index:
        return None
    is_a_card = presence >= (SURE_JOKER_PRESENCE if card == JOKER else SURE_PRESENCE)
    spots = tuple(corner.spot for corner in corners)
    if card == JOKER and not middle_of(spots) and max(spot.score for spot in spots) < PLAINLY_A_JOKER:
        is_a_card = False
    sure = is_a_card and best >= (SURE_ODDS if len(corners) > 1 else SURE_ODDS_OF_ONE_CORNER)
    needed = 1 + int(np.searchsorted(np.cumsum(odds[likeliest]), 1 - ODDS_LEFT_OUT))
    others = (*(CARDS[number] for number in likeliest[1:needed]), *([] if is_a_card else [None]))
    if presence * best < LEAST_CONFIDENCE:  # any name would more likely be wrong than right
        return FoundCard(UNREAD, False, 0.0, (card, *others), spots, None, middle_of(spots), tuple(corners))
    return FoundCard(card, sure, presence * best, () if sure else others, spots, None, middle_of(spots), tuple(corners))
