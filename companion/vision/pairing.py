"""Grouping corner indices into physical cards, by where they lie and what they say."""

import math

from .corners import Corner
from .indices import Spot


def group_corners(corners: list[Corner]) -> list[list[Corner]]:
    """Join the best-fitting corners first, as long as every pair in a group could share a card."""
    fits = {
        (first, second): fit
        for first in range(len(corners))
        for second in range(first)
        if (fit := _misfit(corners[first], corners[second])) < 1
    }
    group_of = [[number] for number in range(len(corners))]
    for first, second in sorted(fits, key=fits.__getitem__):
        ours, theirs = group_of[first], group_of[second]
        pairs = [(corners[a].spot, corners[b].spot) for a in ours for b in theirs]
        if ours is not theirs and len(ours) + len(theirs) <= 4 and all(_apart(*pair) < 1.6 for pair in pairs):
            ours += theirs
            for number in theirs:
                group_of[number] = ours
    return [[corners[n] for n in sorted(group)] for number, group in enumerate(group_of) if min(group) == number]


def _misfit(one: Corner, other: Corner) -> float:
    """Under 1 if the two belong together. The less they agree on the card, the better they must fit."""
    apart = _apart(one.spot, other.spot)
    if apart == math.inf:
        return math.inf
    agreement = float(one.odds @ other.odds)
    if agreement < 0.01:
        return math.inf
    return apart / (1.3 if agreement > 0.5 else 0.45)


def _apart(one: Spot, other: Spot) -> float:
    """How far apart the two put their card's middle, in half-diagonals; infinite if they cannot share a card."""
    height = (one.height + other.height) / 2
    distance, turn = one.distance_to(other) / height, one.turn_from(other)
    if not (0.8 < distance < 11 and 0.5 < one.height / other.height < 2) or 0.8 < turn < math.pi - 0.8:
        return math.inf
    down = -((other.x - one.x) * math.cos(one.angle) + (other.y - one.y) * math.sin(one.angle)) / height
    same_end = turn < math.pi / 2
    if (abs(down) > 0.65 * distance) if same_end else (down < 0.25 * distance):
        return math.inf
    reach = sum(math.hypot(spot.card_x - spot.x, spot.card_y - spot.y) for spot in (one, other)) / 2
    return math.hypot(one.card_x - other.card_x, one.card_y - other.card_y) / max(reach, height)
