"""A slow second opinion on truth: try every few cards in every way, straight from the rules."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

from companion.poker.calls import Kind

SHAPES = {
    Kind.HIGH_CARD: [1],
    Kind.PAIR: [2],
    Kind.TWO_PAIR: [2, 2],
    Kind.THREE_OF_A_KIND: [3],
    Kind.FULL_HOUSE: [3, 2],
    Kind.FOUR_OF_A_KIND: [4],
    Kind.FIVE_OF_A_KIND: [5],
}


def cards_in(call):
    shape = SHAPES.get(call.kind, [5])
    return sum(shape) + max(0, len(call.ranks) - len(shape))


def is_exactly(call, ranks, suits):
    """Whether these ranks, and the suits of those that are not wild, are the very hand called."""
    if call.kind in SHAPES:
        shape = SHAPES[call.kind]
        groups = sorted(Counter(ranks).items(), key=lambda group: (group[1], group[0]), reverse=True)
        sizes = shape + [1] * (len(ranks) - sum(shape))
        return [size for _, size in groups] == sizes and tuple(r for r, _ in groups)[: len(call.ranks)] == call.ranks
    if len(set(ranks)) < 5:
        return False
    if call.kind is not Kind.STRAIGHT and len({*suits, *filter(None, [call.suit])}) > 1:
        return False
    if call.kind is Kind.FLUSH:
        return call.ranks in ((), (max(ranks),))
    ranks = [1, 2, 3, 4, 5] if set(ranks) == {14, 2, 3, 4, 5} else ranks
    return max(ranks) - min(ranks) == 4 and call.ranks in ((), (max(ranks),))


def is_true(call, cards, twos_wild):
    naturals = [card for card in cards if card.rank > (2 if twos_wild else 0)]
    size = cards_in(call)
    wilds = min(size, len(cards) - len(naturals))  # a wild can be any natural, so using them all loses nothing
    return any(
        is_exactly(call, [*(card.rank for card in chosen), *posed], [card.suit for card in chosen])
        for chosen in combinations(naturals, size - wilds)
        for posed in combinations_with_replacement(range(2, 15), wilds)
    )
