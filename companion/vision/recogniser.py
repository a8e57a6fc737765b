"""From a picture to its cards, each marked sure or given its alternatives."""

import math
from dataclasses import dataclass, replace

import numpy as np

from companion.poker.cards import JOKER, Card

from .corners import CARDS, Corner, find_corners
from .indices import Picture, Spot
from .networks import Networks
from .pairing import group_corners

LEAST_PRESENCE = 0.5
LEAST_JOKER_PRESENCE = 0.85
"""Stripes and words pass for jokers, so those need more."""
LEAST_CONFIDENCE = 0.5
PLAINLY_FOUND = 0.6
"""An index that the finder is this sure of is reported however hard it is to read."""
SURE_PRESENCE = 0.97
SURE_ODDS = 0.98
ODDS_LEFT_OUT = 0.002
"""A doubtful card's alternatives cover all but this much of the odds."""


@dataclass(frozen=True)
class FoundCard:
    card: Card
    sure: bool
    confidence: float
    alternatives: tuple[Card | None, ...]
    """For a doubtful card, what else it may be, likeliest first; None is "no card"."""
    corners: tuple[Spot, ...]
    """Clearest first."""


class Recogniser:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks

    def read(self, picture: Picture) -> list[FoundCard]:
        """One entry for each physical card, surest first."""
        found = [card for group in group_corners(find_corners(self._networks, picture)) if (card := _weigh(group))]
        found.sort(key=lambda card: -card.confidence)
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
    sure = presence >= SURE_PRESENCE and best >= SURE_ODDS
    needed = 1 + int(np.searchsorted(np.cumsum(odds[likeliest]), 1 - ODDS_LEFT_OUT))
    others: list[Card | None] = [CARDS[number] for number in likeliest[1:needed]]
    others += [None] if presence < SURE_PRESENCE else []
    return FoundCard(card, sure, presence * best, () if sure else tuple(others), tuple(c.spot for c in corners))


def _doubted_if_repeated(card: FoundCard, surer: list[FoundCard]) -> FoundCard:
    """A deck has one of each card and two jokers, so a further copy is a misread or a second sight."""
    if sum(other.card == card.card for other in surer) < (2 if card.card == JOKER else 1):
        return card
    return replace(card, sure=False, alternatives=tuple(dict.fromkeys([*card.alternatives, None])))
