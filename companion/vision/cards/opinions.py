"""What lies at one face, given both its look as a whole and what its corners say."""

from dataclasses import replace
from itertools import permutations

from companion.poker.cards import DECK, JACK, JOKER, UNREAD

from .faces import Face
from .weighing import SURE_ODDS, FoundCard, weigh

LIKELY_A_JOKER, FAIR_INDEX = 0.9, 0.8
BY_LOOK_ALONE = 0.96
"""To be named a joker with neither index nor word, which is what a greetings card looks like."""
CLEAR_TITLE = 0.7


def by_its_title(own: list[FoundCard], face: Face) -> list[FoundCard]:
    """A box or an advert may bear the word too, so it is sure only if the card's look or its index agrees."""
    index = max((card for card in own if card.card == JOKER), key=lambda card: card.strength, default=None)
    looks_like_one = face.score * face.joker > LIKELY_A_JOKER
    is_indexed = index is not None and index.strength > SURE_ODDS
    is_sure = (index is not None and index.sure) or looks_like_one + is_indexed + (face.title > CLEAR_TITLE) >= 2
    strength = 1 - (1 - face.score * face.joker) * (1 - face.title)
    joker = FoundCard(JOKER, is_sure, strength, () if is_sure else (*DECK, None), face.diagonal(), face)
    if index and is_sure:
        joker = replace(index, sure=True, alternatives=())
    return [joker, *beneath(joker, face, own)]


def second_opinion(own: list[FoundCard], face: Face, is_alone: bool) -> list[FoundCard]:
    """What the corners on one face say, checked against its look as a whole."""
    if face.joker < 0.5:
        return [_less_of_a_joker(card, face) for card in own] or [unread(face)]
    if jokers := [card for card in own if card.card == JOKER]:
        best = max(jokers, key=lambda card: card.strength)
        if best.sure or (best.strength > SURE_ODDS and face.score * face.joker > LIKELY_A_JOKER):
            return [replace(best, sure=True, alternatives=()), *beneath(best, face, own)]
    if any(map(_stands_up, own)) or (own and not jokers and face.joker < LIKELY_A_JOKER):
        return [
            replace(card, sure=False, alternatives=tuple(dict.fromkeys([JOKER, *card.alternatives]))) for card in own
        ]
    # Beside other cards it may well be clutter, but a picture of one thing is most likely of a card.
    if not jokers and not is_alone and face.score * face.joker < BY_LOOK_ALONE:
        return [unread(face)]
    return [FoundCard(JOKER, False, face.score * face.joker, (*DECK, None), face.diagonal(), face)]


def beneath(joker: FoundCard, face: Face, own: list[FoundCard]) -> list[FoundCard]:
    """Indices that seem to be on a joker may be of cards fanned out under it. A jack may also be its own J."""
    kept = _other_joker(face, own)
    for card in filter(_stands_up, (card for card in own if card.card != JOKER)):
        if card.card.rank != JACK:
            kept.append(card)
        elif all(spot.distance_to(its) > spot.height / 2 for spot in card.corners for its in joker.corners):
            kept.append(replace(card, sure=False, alternatives=(None,)))
    return kept


def unread(face: Face) -> FoundCard:
    return FoundCard(UNREAD, False, 0.0, (*DECK, JOKER, None), face.diagonal(), face)


def _stands_up(card: FoundCard) -> bool:
    """An ornate ace looks like a joker as a whole, so a fair index outweighs that."""
    return card.sure or (card.card not in (JOKER, UNREAD) and card.card.rank != JACK and card.strength > FAIR_INDEX)


def _other_joker(face: Face, own: list[FoundCard]) -> list[FoundCard]:
    """One card never has two indices side by side on its left, so the outer one is of a second joker.

    Lying so close to the first, it is doubted as a repeat afterwards.
    """
    looks = [look for card in own for look in card.looks if look.is_plainly_a_joker]
    on_the_left = [look for look in looks if look.spot.rightwards(face.x, face.y) > 0.3 * face.reach]
    for outer, inner in permutations(on_the_left, 2):
        if inner.is_beside(outer) and outer.spot.rightwards(inner.spot.x, inner.spot.y) > 0.2 * face.reach:
            return [FoundCard(JOKER, True, outer.strength, (), (outer.spot,))]
    return []


def _less_of_a_joker(card: FoundCard, face: Face) -> FoundCard:
    """A J over a diamond is much like a J over a star, which the rest of the card can rule out."""
    is_whole_joker = card.card == JOKER and card.middle  # a lone index may be of one that lies underneath
    if not is_whole_joker and JOKER not in card.alternatives:
        return card
    return weigh(card.looks, joker_factor=max(0.02, 2 * face.joker)) or card
