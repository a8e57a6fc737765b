"""Finding the corner indices in a picture, and weighing what each one says."""

import math
from dataclasses import dataclass
from itertools import chain

import numpy as np

from companion.poker.cards import JOKER, Card, parse_card

from .indices import (
    JOKER_LABEL,
    RANK_LABELS,
    SUIT_LABELS,
    Floats,
    Picture,
    Spot,
    cut_upright,
    decode_spots,
)
from .networks import Networks
from .pyramid import Level
from .taught_deck import TaughtDeck

CARDS = (*(parse_card(rank + suit) for rank in RANK_LABELS for suit in SUIT_LABELS), JOKER)
"""The order of a corner's odds."""
FINDER_THRESHOLD = 0.22
MOST_SPOTS = 320
LEAST_PRESENCE = 0.2
# Shift right and down in index heights, turn, and growth.
SECOND_LOOKS = ((0.04, 0.03, 0.06, 1.07), (-0.04, -0.03, -0.06, 1.07), (0.0, 0.0, 0.0, 0.92))


@dataclass(frozen=True)
class Corner:
    spot: Spot
    presence: float
    """The chance that it is an index at all."""
    odds: Floats
    """If it is, the chance of each of `CARDS`."""

    @property
    def strength(self) -> float:
        return self.presence * float(self.odds.max())

    def agrees_with(self, other: "Corner") -> bool:
        return bool(self.odds @ other.odds > 0.3)


def find_corners(networks: Networks, picture: Picture, levels: list[Level], taught: TaughtDeck) -> list[Corner]:
    """Strongest first, one for each place."""
    spots = find_spots(networks, levels)
    if not spots:
        return []
    logits, summaries = networks.classify([cut_upright(picture, spot) for spot in spots])
    unclear = [n for n, row in enumerate(logits) if row[-1] > -2 and _corner(spots[n], row).strength < 0.98]
    if unclear:
        crops = [cut_upright(picture, _nudged(spots[n], *nudge)) for n in unclear for nudge in SECOND_LOOKS]
        more = networks.classify(crops)[0].reshape(len(unclear), len(SECOND_LOOKS), -1)
        logits[unclear] = (logits[unclear] + more.sum(axis=1)) / (1 + len(SECOND_LOOKS))
    looks = map(_as_taught, map(_corner, spots, logits), map(taught.recall, summaries))
    corners: list[Corner] = []
    for corner in sorted(looks, key=lambda corner: -corner.strength * corner.spot.score**0.1):
        if corner.presence >= LEAST_PRESENCE and not any(_overlap(corner, kept) for kept in corners):
            corners.append(corner)
    return corners


def find_spots(networks: Networks, levels: list[Level]) -> list[Spot]:
    found = (decode_spots(networks.find(level.planes), FINDER_THRESHOLD, MOST_SPOTS, level.scale) for level in levels)
    spots: list[Spot] = []
    for spot in sorted(chain(*found), key=lambda spot: -spot.score):
        if spot.height > 6 and not any(_same_look(spot, kept) for kept in spots):
            spots.append(spot)
    return spots[:MOST_SPOTS]


def _same_look(one: Spot, other: Spot) -> bool:
    near = one.distance_to(other) < 0.2 * other.height
    return near and one.turn_from(other) < 0.5 and 0.7 < one.height / other.height < 1.4


def _overlap(corner: Corner, stronger: Corner) -> bool:
    """Whether the two are looks at the same ink. Neighbours in a tight fan are close too, but of one size."""
    ours, theirs = corner.spot.height, stronger.spot.height
    is_oversize = ours > 1.3 * theirs
    reach = 0.55 * max(ours, theirs) if is_oversize or corner.agrees_with(stronger) else 0.28 * min(ours, theirs)
    return corner.spot.distance_to(stronger.spot) < reach


def _nudged(spot: Spot, right: float, down: float, turn: float, growth: float) -> Spot:
    cos, sin = math.cos(spot.angle) * spot.height, math.sin(spot.angle) * spot.height
    x, y = spot.x - right * sin - down * cos, spot.y + right * cos - down * sin
    return Spot(x, y, spot.angle + turn, spot.height * growth)


def _corner(spot: Spot, logits: Floats) -> Corner:
    ranks, suits = _softmax(logits[: JOKER_LABEL + 1]), _softmax(logits[JOKER_LABEL + 1 : -1])
    odds = np.append(np.outer(ranks[:JOKER_LABEL], suits), ranks[JOKER_LABEL])
    return Corner(spot, 1 / (1 + math.exp(-max(-30.0, float(logits[-1])))), odds)


def _as_taught(corner: Corner, recalled: tuple[Card, float] | None) -> Corner:
    if recalled is None:
        return corner
    card, say = recalled
    odds = corner.odds * np.float32(1 - say * 0.999)
    odds[CARDS.index(card)] += say * 0.999
    # Junk is much alike to the classifier, so a lesson vouches only for what the finder took for an index.
    return Corner(corner.spot, max(corner.presence, say * 0.999 if corner.spot.score > 0.5 else 0), odds)


def _softmax(logits: Floats) -> Floats:
    weights: Floats = np.exp(logits - logits.max())
    return weights / np.sum(weights)
