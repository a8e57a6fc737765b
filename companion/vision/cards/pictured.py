"""Some backs bear a picture of cards, whose indices read as well as real ones."""

import math
from dataclasses import replace
from statistics import median

from companion.poker.cards import JOKER

from .faces import Face
from .weighing import FoundCard

PLAINLY_A_BACK = 0.4
SAME_SIZE, TOO_SMALL = 1.35, 0.75
"""Against the reach of the other cards."""


def with_pictured_cards_doubted(found: list[FoundCard], proposals: list[Face]) -> list[FoundCard]:
    """A real card on a back is as large as it, and a book under a real card is larger than the cards around."""
    for back in (face for face in proposals if face.is_coloured and face.score >= PLAINLY_A_BACK):
        if not any(card.sure and _lies_on(back, card) for card in found):
            continue
        others = [card.reach for card in found if card.sure and card.middle and not _lies_on(back, card)]
        if others and 1 / SAME_SIZE < back.reach / (usual := median(others)) < SAME_SIZE:
            found = [_doubted(card) if _is_pictured(card, back, usual) else card for card in found]
    return found


def _is_pictured(card: FoundCard, back: Face, usual_reach: float) -> bool:
    """A joker's index says too little about its size."""
    return card.sure and card.card != JOKER and _lies_on(back, card) and card.reach < TOO_SMALL * usual_reach


def _doubted(card: FoundCard) -> FoundCard:
    return replace(card, sure=False, alternatives=(None,))


def _lies_on(back: Face, card: FoundCard) -> bool:
    return all(math.hypot(spot.x - back.x, spot.y - back.y) < 0.9 * back.reach for spot in card.corners)
