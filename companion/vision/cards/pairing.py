"""Grouping corner indices into physical cards, by where they lie and what they say."""

import math
from itertools import combinations, permutations

import numpy as np

from .corners import CARDS, Corner
from .indices import Spot

LEAST_AGREEMENT = 0.01
SAME_MIDDLE = 0.6
"""Two corners whose ideas of the card's middle are this close, in half-diagonals, are a diagonal."""


def group_corners(corners: list[Corner]) -> list[list[Corner]]:
    """Join the best-fitting corners first, as long as each group keeps the shape of one card."""
    odds = np.array([corner.odds for corner in corners]).reshape(len(corners), len(CARDS))
    agreement = np.einsum("ac,bc->ab", odds, odds)  # not @, which would wake BLAS's own threads
    pairs = [
        (a, b)
        for a, b in np.argwhere(np.triu(agreement > LEAST_AGREEMENT, 1)).tolist()
        if _may_pair(corners[a], corners[b]) and not _are_parted(corners[a], corners[b], corners)
    ]
    group_of = [[number] for number in range(len(corners))]
    for first, second in sorted(pairs, key=lambda pair: _misfit(corners[pair[0]], corners[pair[1]])):
        ours, theirs = group_of[first], group_of[second]
        weaker = ours if corners[first].strength < corners[second].strength else theirs
        if len(weaker) > 1 and not corners[first].agrees_with(corners[second]):
            continue  # an unclear corner that another bears out is not overruled
        joined = [corners[number] for number in ours + theirs]
        if ours is not theirs and _is_one_card([one.spot for one in joined]) and not _are_two_jokers(joined):
            ours += theirs
            for number in theirs:
                group_of[number] = ours
    groups = [[corners[n] for n in sorted(group)] for number, group in enumerate(group_of) if min(group) == number]
    taken = [_fourth_corner([corner.spot for corner in group]) for group in groups if len(group) == 3]
    taken += [corner.spot for group in groups if len(group) == 4 for corner in group]
    return [group for group in groups if len(group) > 1 or not _is_outvoted(group[0], taken)]


def _fourth_corner(spots: list[Spot]) -> Spot:
    one, other = max(
        (pair for pair in combinations(spots, 2) if not _same_end(*pair)), key=lambda p: p[0].distance_to(p[1])
    )
    third = next(spot for spot in spots if spot not in (one, other))
    return Spot(one.x + other.x - third.x, one.y + other.y - third.y, third.angle + math.pi, third.height)


def _is_outvoted(corner: Corner, taken: list[Spot]) -> bool:
    """An unclear corner, just where a card that shows three or four has one, is that card's."""
    spot = corner.spot
    return corner.strength < 0.9 and any(
        spot.distance_to(one) < 0.8 * spot.height and spot.turn_from(one) < 0.6 for one in taken
    )


def middle_of(spots: tuple[Spot, ...]) -> tuple[float, float] | None:
    """Of one card, if two of its indices are at opposite ends and opposite sides."""
    one, other = max(combinations(spots, 2), key=lambda pair: pair[0].distance_to(pair[1]), default=(spots[0],) * 2)
    across = one.rightwards(other.x, other.y)
    if _same_end(one, other) or abs(across) < 0.3 * one.distance_to(other):
        return None
    return (one.x + other.x) / 2, (one.y + other.y) / 2


def _may_pair(one: Corner, other: Corner) -> bool:
    """The less they agree on the card, the better they must fit."""
    if not _could_share_a_card(one.spot, other.spot):
        return False
    if min(one.odds[-1], other.odds[-1]) > 0.5:  # the height of a joker's word says little about its card's
        return one.spot.distance_to(other.spot) < 2 * (one.spot.reach + other.spot.reach)
    if one.agrees_with(other):
        return True
    is_unclear = min(one.strength, other.strength) < 0.9
    return is_unclear and _is_diagonal(one.spot, other.spot)


def _are_parted(one: Corner, other: Corner, corners: list[Corner]) -> bool:
    """Whether another card's index is in line between them, as in a fan. One of the two is then misread."""
    ends, longest_way = (one.spot, other.spot), 1.04 * one.spot.distance_to(other.spot)
    return _same_end(*ends) and any(
        sum(map(corner.spot.distance_to, ends)) < longest_way
        and all(corner.spot.distance_to(end) > 0 and corner.spot.turn_from(end) < 0.5 for end in ends)
        and corner.presence > 0.9
        and not corner.agrees_with(one)
        for corner in corners
    )


def _misfit(one: Corner, other: Corner) -> tuple[bool, bool, float]:
    return not one.agrees_with(other), min(one.strength, other.strength) < 0.8, _middles_apart(one.spot, other.spot)


def _same_end(one: Spot, other: Spot) -> bool:
    return one.turn_from(other) < math.pi / 2


def _could_share_a_card(one: Spot, other: Spot) -> bool:
    height = (one.height + other.height) / 2
    distance = one.distance_to(other) / height
    if not (0.7 < distance < 9 and 0.42 < one.height / other.height < 2.4):
        return False
    if 0.9 < one.turn_from(other) < math.pi - 0.9:
        return False
    down = -((other.x - one.x) * math.cos(one.angle) + (other.y - one.y) * math.sin(one.angle)) / height
    return (1.15 < distance < 5.5 and abs(down) < 0.75 * distance) if _same_end(one, other) else down > 0.2 * distance


def _middles_apart(one: Spot, other: Spot) -> float:
    reach = (one.reach + other.reach) / 2
    return math.hypot(one.card_x - other.card_x, one.card_y - other.card_y) / max(reach, one.height)


def _is_diagonal(one: Spot, other: Spot) -> bool:
    return not _same_end(one, other) and _middles_apart(one, other) < SAME_MIDDLE


def _are_two_jokers(corners: list[Corner]) -> bool:
    """Two indices at one end are one card's only if its far index lies below them, and not off to their right."""
    return any(
        left.is_beside(right)
        and not _same_end(right.spot, far.spot)
        and right.spot.rightwards(far.spot.x, far.spot.y) > 0.6 * left.spot.rightwards(right.spot.x, right.spot.y) > 0
        for left, right, far in permutations([corner for corner in corners if corner.is_plainly_a_joker], 3)
    )


def _is_one_card(spots: list[Spot]) -> bool:
    """At most two corners at each end, and all about as far from the middle of any diagonal."""
    pairs = list(combinations(spots, 2))
    if any(sum(_same_end(spot, other) for other in spots) > 2 for spot in spots):
        return False
    if not all(_could_share_a_card(*pair) for pair in pairs):
        return False
    diagonals = [pair for pair in pairs if _is_diagonal(*pair)]
    if not diagonals:
        return True
    one, other = min(diagonals, key=lambda pair: _middles_apart(*pair))
    middle, reach = ((one.x + other.x) / 2, (one.y + other.y) / 2), one.distance_to(other) / 2
    return all(0.4 < math.dist((spot.x, spot.y), middle) / reach < 1.85 for spot in spots)
