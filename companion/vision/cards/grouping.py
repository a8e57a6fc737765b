"""Grouping corner indices into physical cards, by where they lie and what they say."""

import math
from collections.abc import Sequence
from itertools import combinations, compress, permutations

import numpy as np
from numpy.typing import NDArray

from . import thresholds as t
from .detection import CARDS, Detection
from .indices import are_side_by_side, is_plainly_a_joker


def group_indices(indices: list[Detection]) -> list[list[Detection]]:
    """Join the best-fitting indices first, as long as each group keeps the shape of one card."""
    odds = np.array([index.odds for index in indices]).reshape(len(indices), len(CARDS))
    agreement = np.einsum("ac,bc->ab", odds, odds)  # not @, which would wake BLAS's own threads
    alike = ((indices[a], indices[b]) for a, b in np.argwhere(np.triu(agreement > t.LEAST_AGREEMENT, 1)).tolist())
    pairs = [pair for pair in alike if _may_pair(*pair)]
    group_of, centres = {index: [index] for index in indices}, np.array([index.centre for index in indices])
    for one, other in sorted(pairs, key=lambda pair: _misfit(*pair)):
        if len(group_of[min(other, one, key=lambda index: index.strength)]) > 1 and not one.agrees_with(other):
            continue  # an unclear index that another bears out is not overruled
        if one in group_of[other] or _are_parted(one, other, indices, centres):
            continue
        joined = group_of[one] + group_of[other]
        if _is_one_card(joined) and not _are_two_jokers(joined):
            group_of |= dict.fromkeys(joined, sorted(joined, key=indices.index))
    groups = [group for index, group in group_of.items() if index is group[0]]
    taken = [_fourth_corner(group) for group in groups if len(group) == 3]
    taken += [index for group in groups if len(group) == 4 for index in group]
    return [group for group in groups if len(group) > 1 or not _is_outvoted(group[0], taken)]


def middle_of(indices: Sequence[Detection]) -> complex | None:
    """The middle of one card, if two of its indices are at opposite ends and opposite sides."""
    one, other = max(combinations(indices, 2), key=_length, default=(indices[0], indices[0]))
    way = one.offset_to(other.centre)
    return None if _same_end(one, other) or abs(way.imag) < t.DIAGONAL * abs(way) else (one.centre + other.centre) / 2


def has_one_middle(indices: Sequence[Detection]) -> bool:
    """Whether any two of them agree on where their card's middle is."""
    return any(_middles_apart(*pair) < t.SAME_MIDDLE for pair in combinations(indices, 2))


def _length(pair: tuple[Detection, Detection]) -> float:
    return pair[0].distance_to(pair[1])


def _reach(index: Detection) -> float:
    return abs(index.middle - index.centre)


def _same_end(one: Detection, other: Detection) -> bool:
    return one.turn_from(other) < math.pi / 2


def _middles_apart(one: Detection, other: Detection) -> float:
    """How far their ideas of the card's middle differ, in reaches."""
    return abs(one.middle - other.middle) / max((_reach(one) + _reach(other)) / 2, one.size)


def _is_diagonal(one: Detection, other: Detection) -> bool:
    return not _same_end(one, other) and _middles_apart(one, other) < t.SAME_MIDDLE


def _misfit(one: Detection, other: Detection) -> tuple[bool, bool, float]:
    is_weak = min(one.strength, other.strength) < t.FAIR and not _is_diagonal(one, other)
    return not one.agrees_with(other), is_weak, _middles_apart(one, other)


def _could_share_a_card(one: Detection, other: Detection) -> bool:
    way = one.offset_to(other.centre) * 2 * one.size / (one.size + other.size)
    distance, down = abs(way), -way.real
    if not (t.CARD_SPAN[0] < distance < t.CARD_SPAN[1] and 1 / t.SIZE_RATIO < one.size / other.size < t.SIZE_RATIO):
        return False
    if one.turn_from(other) <= t.ASKEW:
        return t.CARD_WIDTH[0] < distance < t.CARD_WIDTH[1] and abs(down) < t.LEVEL * distance
    return one.turn_from(other) >= math.pi - t.ASKEW and down > t.FURTHER_DOWN * distance


def _may_pair(one: Detection, other: Detection) -> bool:
    """The less they agree on the card, the better they must fit."""
    if not _could_share_a_card(one, other):
        return False
    if min(one.joker_odds, other.joker_odds) > t.NAMED_STRENGTH:  # a word's height says little about its card's
        return one.distance_to(other) < 2 * (_reach(one) + _reach(other))
    return one.agrees_with(other) or (min(one.strength, other.strength) < t.UNCLEAR and _is_diagonal(one, other))


def _are_parted(one: Detection, other: Detection, indices: list[Detection], centres: NDArray[np.complex128]) -> bool:
    """Whether another card's index is in line between them, as in a fan. One of the two is then misread."""
    if not _same_end(one, other):
        return False
    is_in_line = abs(centres - one.centre) + abs(centres - other.centre) < t.IN_LINE * one.distance_to(other)
    return any(
        all(index is not end and index.turn_from(end) < t.SAME_TURN for end in (one, other))
        and index.presence > t.UNCLEAR
        and not index.agrees_with(one)
        for index in compress(indices, is_in_line.tolist())
    )


def _is_one_card(indices: list[Detection]) -> bool:
    """At most two indices at each end, and all about as far from the middle of any diagonal."""
    pairs = list(combinations(indices, 2))
    is_crowded = any(sum(_same_end(one, other) for other in indices) > 2 for one in indices)
    if is_crowded or not all(_could_share_a_card(*pair) for pair in pairs):
        return False
    if not (diagonals := [pair for pair in pairs if _is_diagonal(*pair)]):
        return True
    one, other = min(diagonals, key=lambda pair: _middles_apart(*pair))
    middle, reach = (one.centre + other.centre) / 2, one.distance_to(other) / 2
    return all(t.FROM_MIDDLE[0] < abs(index.centre - middle) / reach < t.FROM_MIDDLE[1] for index in indices)


def _are_two_jokers(indices: list[Detection]) -> bool:
    """Two indices at one end are one card's only if its far index lies below them, and not off to their right."""
    return any(
        are_side_by_side(left, right)
        and not _same_end(right, far)
        and right.offset_to(far.centre).imag > t.OFF_TO_THE_RIGHT * left.offset_to(right.centre).imag > 0
        for left, right, far in permutations(filter(is_plainly_a_joker, indices), 3)
    )


def _fourth_corner(three: list[Detection]) -> Detection:
    one, other = max((pair for pair in combinations(three, 2) if not _same_end(*pair)), key=_length)
    (third,) = set(three) - {one, other}
    return Detection(one.centre + other.centre - third.centre, third.angle + math.pi, third.size)


def _is_outvoted(index: Detection, taken: list[Detection]) -> bool:
    """An unclear index, just where a card that shows three or four has one, is that card's."""
    return index.strength < t.UNCLEAR and any(
        index.distance_to(one) < t.AT_A_CORNER * index.size and index.turn_from(one) < t.SAME_TURN for one in taken
    )
