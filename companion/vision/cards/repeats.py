"""A deck has one of each card and two jokers, so a further copy is a misread or a second sight of the first."""

from dataclasses import replace

from companion.poker.cards import JOKER, UNREAD

from . import thresholds as t
from .detection import Detection


def doubt_repeats(cards: list[Detection], jokers: int) -> list[Detection]:
    """The cards, surest first, with no name sure more often than the deck has it."""
    kept: list[Detection] = []
    for card in sorted(cards, key=lambda card: (not card.sure, -card.strength)):
        kept.append(card if card.card == UNREAD else _beside(card, kept, jokers if card.card == JOKER else 1))
    return sorted(kept, key=lambda card: (not card.sure, -card.confidence))


def _beside(card: Detection, surer: list[Detection], in_the_deck: int) -> Detection:
    copies = [other for other in surer if other.card == card.card]
    is_second_sight, is_one_too_many = any(_may_be_one_card(card, one) for one in copies), len(copies) >= in_the_deck
    if not is_one_too_many and not is_second_sight:
        return card
    names = [card.card, *card.alternatives, None]
    if is_one_too_many and names[1] and card.indices and all(other.card != names[1] for other in surer):
        names[:2] = names[1], names[0]
    elif is_second_sight and not (card.card == JOKER and card.sure):
        names.insert(0, UNREAD)  # more likely no card at all, but never dropped on a guess
    name, others = names[0] or card.card, tuple(dict.fromkeys(names[1:]))
    if name != card.card:
        return replace(card, card=name, sure=False, alternatives=others, repeat="renamed")
    return replace(card, sure=False, alternatives=others, repeat="copy" if is_one_too_many else None)


def _may_be_one_card(card: Detection, other: Detection) -> bool:
    reach = max(card.size, other.size)
    if card.is_whole and other.is_whole:
        return card.distance_to(other) < t.TWO_MIDDLES_APART * reach
    return all(one.distance_to(its) < t.ONE_CARD_ACROSS * reach for one in card.corners for its in other.corners)
