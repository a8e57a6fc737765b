"""Finding the corner indices in a picture, and weighing what each one says."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np

from companion.poker.cards import JOKER, Card, parse_card
from companion.vision.pictures import Picture

from .indices import JOKER_LABEL, RANK_LABELS, SUIT_LABELS, Floats, Spot, cut_upright, decode_spots, thinned
from .networks import Networks
from .pyramid import Level
from .taught_deck import TaughtDeck

CARDS = (*(parse_card(rank + suit) for rank in RANK_LABELS for suit in SUIT_LABELS), JOKER)
"""The order of a corner's odds."""
FINDER_THRESHOLD = 0.22
MOST_SPOTS = 320
LIKELY_SPOT = 0.7
LEAST_PRESENCE = 0.2
CLEAR, CLEAR_JOKER = 0.98, 0.9
OVERLAP = 0.55
"""In index heights: corners further apart than this are never the same ink."""
# Shift right and down in index heights, turn, and growth.
SECOND_LOOKS = ((0.04, 0.03, 0.06, 1.07), (-0.04, -0.03, -0.06, 1.07), (0.0, 0.0, 0.0, 0.92))


@dataclass(frozen=True)
class Corner:
    spot: Spot
    presence: float
    """The chance that it is an index at all."""
    odds: Floats
    """If it is, the chance of each of `CARDS`."""

    @cached_property
    def strength(self) -> float:
        return self.presence * float(self.odds.max())

    @property
    def is_plainly_a_joker(self) -> bool:
        return self.presence * float(self.odds[-1]) > CLEAR_JOKER

    def is_beside(self, other: "Corner") -> bool:
        """As neighbours in a fan are."""
        ours, theirs = self.spot, other.spot
        aside = abs(ours.rightwards(theirs.x, theirs.y))
        return ours.turn_from(theirs) < 0.4 and aside > max(0.25 * ours.height, 0.8 * ours.distance_to(theirs))

    def agrees_with(self, other: "Corner") -> bool:
        return bool(self.odds @ other.odds > 0.3)


def find_corners(networks: Networks, picture: Picture, levels: list[Level], taught: TaughtDeck) -> list[Corner]:
    """Strongest first, one for each place."""
    spots = find_spots(networks, levels)
    likely = sum(spot.score >= LIKELY_SPOT for spot in spots)
    looks = _look_at(spots[:likely], networks, picture, taught)
    plain = [corner.spot for corner in looks if corner.strength > CLEAR]
    looks += _look_at(_away_from(plain, spots[likely:]), networks, picture, taught)
    looks.sort(key=lambda corner: -corner.strength * corner.spot.score**0.1)
    kept = thinned([look.spot for look in looks], OVERLAP, lambda a, b: _overlap(looks[a], looks[b]))
    return [looks[number] for number in kept]


def find_spots(networks: Networks, levels: list[Level]) -> list[Spot]:
    """Likeliest first."""
    found = (decode_spots(networks.find(level.planes), FINDER_THRESHOLD, MOST_SPOTS, level.scale) for level in levels)
    spots = sorted((spot for spot in chain(*found) if spot.height > 6), key=lambda spot: -spot.score)
    return [spots[number] for number in thinned(spots, 0.2, lambda a, b: _same_look(spots[a], spots[b]))][:MOST_SPOTS]


def _look_at(spots: list[Spot], networks: Networks, picture: Picture, taught: TaughtDeck) -> list[Corner]:
    """Those that may be indices. An unclear one is looked at again, cut a little differently."""
    if not spots:
        return []
    logits, summaries = networks.classify([cut_upright(picture, spot) for spot in spots])
    corners = _corners(spots, logits)
    if unclear := [n for n, corner in enumerate(corners) if logits[n, -1] > -2 and corner.strength < CLEAR]:
        crops = [cut_upright(picture, _nudged(spots[n], *nudge)) for n in unclear for nudge in SECOND_LOOKS]
        more = networks.classify(crops)[0].reshape(len(unclear), len(SECOND_LOOKS), -1)
        logits[unclear] = (logits[unclear] + more.sum(axis=1)) / (1 + len(SECOND_LOOKS))
        corners = _corners(spots, logits)
    looks = map(_as_taught, corners, map(taught.recall, summaries))
    return [corner for corner in looks if corner.presence >= LEAST_PRESENCE]


def _away_from(plain: list[Spot], spots: list[Spot]) -> list[Spot]:
    """Without those that `_overlap` would drop whatever they said, which saves classifying them."""
    every = plain + spots
    kept = thinned(every, OVERLAP, lambda a, b: b < len(plain) <= a and covers(every[a], every[b], agrees=False))
    return [every[number] for number in kept[len(plain) :]]


def _same_look(one: Spot, other: Spot) -> bool:
    near = one.distance_to(other) < 0.2 * other.height
    return near and one.turn_from(other) < 0.5 and 0.7 < one.height / other.height < 1.4


def _overlap(corner: Corner, stronger: Corner) -> bool:
    """Two jokers agree without being the same ink."""
    agrees = corner.agrees_with(stronger) and not (corner.is_plainly_a_joker and stronger.is_beside(corner))
    return covers(corner.spot, stronger.spot, agrees)


def covers(spot: Spot, stronger: Spot, agrees: bool) -> bool:
    """Whether the two are looks at the same ink. Neighbours in a tight fan are close too, but side by side."""
    ours, theirs = spot.height, stronger.height
    aside = stronger.rightwards(spot.x, spot.y)
    is_oversize = ours > 1.3 * theirs and (abs(aside) < 0.4 * theirs or spot.turn_from(stronger) > 0.5)
    reach = OVERLAP * max(ours, theirs) if is_oversize or agrees else 0.28 * min(ours, theirs)
    return spot.distance_to(stronger) < reach


def _nudged(spot: Spot, right: float, down: float, turn: float, growth: float) -> Spot:
    cos, sin = math.cos(spot.angle) * spot.height, math.sin(spot.angle) * spot.height
    x, y = spot.x - right * sin - down * cos, spot.y + right * cos - down * sin
    return Spot(x, y, spot.angle + turn, spot.height * growth)


def _corners(spots: list[Spot], logits: Floats) -> list[Corner]:
    ranks, suits = _softmax(logits[:, : JOKER_LABEL + 1]), _softmax(logits[:, JOKER_LABEL + 1 : -1])
    suited = (ranks[:, :JOKER_LABEL, None] * suits[:, None]).reshape(len(spots), -1)
    presences = 1 / (1 + np.exp(-logits[:, -1].clip(-30, 30).astype(float)))
    return list(map(Corner, spots, presences.tolist(), np.hstack([suited, ranks[:, JOKER_LABEL:]])))


def _as_taught(corner: Corner, recalled: tuple[Card, float] | None) -> Corner:
    if recalled is None:
        return corner
    card, say = recalled
    odds = corner.odds * np.float32(1 - say * 0.999)
    odds[CARDS.index(card)] += say * 0.999
    # Junk is much alike to the classifier, so a lesson vouches only for what the finder took for an index.
    if corner.spot.score <= 0.5:
        return Corner(corner.spot, corner.presence, odds)
    return Corner(replace(corner.spot, score=max(corner.spot.score, say)), max(corner.presence, say * 0.999), odds)


def _softmax(logits: Floats) -> Floats:
    weights: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
