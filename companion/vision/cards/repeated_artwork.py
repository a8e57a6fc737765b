"""Finds backs that pass for cards. Several look alike, where a deck has only one of each card."""

import statistics
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache

import cv2

from companion.poker.cards import JOKER, Card
from companion.vision.pictures import Picture

from . import thresholds as t
from .detection import Detection, suppress
from .faces import overlaps
from .grouping import has_one_middle
from .preprocessing import Framing, Pyramid

_ROUND_AN_INDEX, _WHOLE = Framing(32, 32, 5), Framing(28, 36, 16)
"""These are coarse, so as to forgive a slightly wrong angle or size."""
_PLAY = 3
"""The pixels by which one view may slide over another."""


def repeated_artwork(pyramid: Pyramid, cards: list[Detection], framed: Collection[Detection]) -> list[Detection]:
    """The cards that recur in the same surroundings, and those mixed up with them.

    Cards from several decks recur too, so some must be `framed` by a back, or be smaller than the other cards.
    """
    by_name: defaultdict[Card, list[Detection]] = defaultdict(list)
    for card in cards:
        by_name[card.card].append(card)
    single = [card.size for card in cards if card.sure and card.is_whole and len(by_name[card.card]) == 1]
    most_size = t.PICTURED * statistics.median(single or [0])
    views = cache(lambda card: [pyramid.crop(index, _ROUND_AN_INDEX) for index in card.indices])
    copies: set[Detection] = set()
    for name, same in by_name.items():
        size = statistics.median(card.size for card in same)
        if len(same) > t.BACKS_ALIKE and name != JOKER and (size < most_size or any(card in framed for card in same)):
            copies |= _copies({card: views(card) for card in _up_to(size / t.PICTURED, same)}, t.BACKS_ALIKE)
    if not copies:
        return []
    small = _up_to(max(most_size, statistics.median(copy.size for copy in copies) / t.PICTURED), cards)

    def is_another(card: Detection, copy: Detection) -> bool:
        """Whether the card is one more copy, though misread or under glare. In the open, its size is exact."""
        is_measured = card.card == copy.card and card.is_whole and copy.is_whole
        return is_measured or (not card.sure and _match(views(card), views(copy)))

    copies |= {card for card in small if card not in copies and any(is_another(card, copy) for copy in copies)}
    return [card for card in small if any(card.distance_to(copy) < max(card.size, copy.size) for copy in copies)]


def drop_doubts_on_backs(pyramid: Pyramid, cards: list[Detection], coloured: list[Detection]) -> list[Detection]:
    """Without the doubtful cards that lie on one of many faces that look the same."""
    if not (doubtful := [card for card in cards if not card.sure]):
        return cards
    read = [card for card in cards if card.sure and card.is_whole]
    faces = [face for face in coloured if face.score >= t.FRAME_SCORE and not any(overlaps(face, one) for one in read)]
    crops = {face: pyramid.crop(face, _WHOLE) for face in faces + [card for card in doubtful if card.is_whole]}
    views = {face: (crop, cv2.flip(crop, -1)) for face, crop in crops.items()}
    backs = _copies(views, t.FACES_ALIKE)
    return [card for card in cards if card.sure or not any(_lies_on(back, card) for back in backs)]


def _lies_on(back: Detection, card: Detection) -> bool:
    is_in_the_middle = card.distance_to(back) < t.SAME_CARD * back.size
    return is_in_the_middle and all(index.distance_to(back) < back.size for index in card.indices)


def _up_to(size: float, cards: list[Detection]) -> list[Detection]:
    """Those that may be that small. A doubtful card with no one middle may be the indices of two backs."""
    known = {card for card in cards if card.is_whole and (card.sure or has_one_middle(card.indices))}
    return [card for card in cards if card not in known or card.size < size]


def _copies(views: Mapping[Detection, Sequence[Picture]], most: int) -> set[Detection]:
    """Those that look the same in more than so many places."""
    copies: set[Detection] = set()
    for card in views:
        if card not in copies:
            alike = [other for other in views if _match(views[card], views[other])]
            copies |= {*alike} if len(suppress(alike, t.SAME_CARD)) > most else set()
    return copies


def _match(views: Sequence[Picture], others: Sequence[Picture]) -> bool:
    middle = views[0][_PLAY:-_PLAY, _PLAY:-_PLAY]
    return any(cv2.matchTemplate(other, middle, cv2.TM_CCOEFF_NORMED).max() > t.SAME_DESIGN for other in others)
