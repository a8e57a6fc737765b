"""A deck has one of each card and two jokers, so a further copy is a misread or a second sight of the first."""

import math
from dataclasses import replace

from companion.poker.cards import JOKER, UNREAD

from .weighing import FoundCard

ONE_CARD_ACROSS, TWO_MIDDLES_APART = 3.0, 1.2
"""In reaches."""


def with_repeats_doubted(found: list[FoundCard]) -> list[FoundCard]:
    """Surest first."""
    kept: list[FoundCard] = []
    for card in sorted(found, key=lambda card: (not card.sure, -card.strength)):
        kept.append(card if card.card == UNREAD else _beside(card, kept))
    return sorted(kept, key=lambda card: (not card.sure, -card.confidence))


def _beside(card: FoundCard, surer: list[FoundCard]) -> FoundCard:
    copies = [other for other in surer if other.card == card.card]
    is_second_sight = any(_may_be_one_card(card, other) for other in copies)
    is_one_too_many = len(copies) >= (2 if card.card == JOKER else 1)
    if not is_one_too_many and not is_second_sight:
        return card
    names = [card.card, *card.alternatives, None]
    may_be_the_other_joker = not is_one_too_many  # so no other name is called for
    if names[1] and not card.face and not may_be_the_other_joker and all(other.card != names[1] for other in surer):
        names[:2] = names[1], names[0]
    elif is_second_sight and not (card.card == JOKER and card.sure):
        names.insert(0, UNREAD)  # more likely no card at all, but never dropped on a guess
    name, others = names[0] or card.card, tuple(dict.fromkeys(names[1:]))
    if name != card.card:
        return replace(card, card=name, sure=False, alternatives=others, repeat="renamed")
    return replace(card, sure=False, alternatives=others, repeat="copy" if is_one_too_many else None)


def _may_be_one_card(card: FoundCard, other: FoundCard) -> bool:
    reach = max(card.reach, other.reach)
    if card.middle and other.middle:
        return math.dist(card.middle, other.middle) < TWO_MIDDLES_APART * reach
    return all(ours.distance_to(theirs) < ONE_CARD_ACROSS * reach for ours in card.corners for theirs in other.corners)
