from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.bluffing.facts import CallIsTrue, StillMissing
from companion.language.calls import read_call
from companion.poker.calls import Kind
from companion.poker.cards import DECK, JOKER, Card, parse_card
from companion.poker.explaining import cards_missing, cards_used
from companion.poker.truth import Pool
from tests.playing import say
from tests.poker import brute_force
from tests.poker.strategies import calls, calls_without_kickers


def pool(cards, twos_wild=False):
    return Pool(map(parse_card, cards.split()), twos_wild)


@st.composite
def tables(draw, most=8):
    """Cards from a narrow part of the deck, so that high hands are common."""
    top, suits = draw(st.integers(5, 14)), draw(st.sampled_from(["s", "hd", "shdc"]))
    ranks = {*range(top - draw(st.sampled_from([2, 5, 13])), top + 1), 2, 14}
    twos_wild = draw(st.booleans())
    deck = [card for card in DECK if card.rank in ranks and card.suit in suits] + [JOKER] * (0 if twos_wild else 2)
    return draw(st.permutations(deck))[: draw(st.integers(0, most))], twos_wild


@settings(max_examples=400)
@given(tables(), calls())
def test_truth_agrees_with_brute_force(table, call):
    assert Pool(*table).holds(call) == brute_force.is_true(call, *table)


@settings(max_examples=25)
@given(tables(most=6))
def test_best_call_is_true_and_no_higher_call_is(table):
    best = Pool(*table).best_call()
    assert brute_force.is_true(best, *table) if table[0] else best is None
    for call in calls_without_kickers():
        if best and call.beats(best):
            assert not brute_force.is_true(call, *table)


@given(tables(), calls())
def test_best_call_with_kickers_tops_every_true_call(table, call):
    cards = Pool(*table)
    if best := cards.best_call(kickers=True):
        assert brute_force.is_true(best, *table)
        assert not (cards.holds(call) and call.beats(best))


@given(st.permutations(DECK), st.integers(1, 50), st.booleans(), calls())
def test_the_cards_used_are_exactly_the_hand_called(deck, count, twos_wild, call):
    cards = Pool(deck[:count], twos_wild)
    attempt = cards.attempt(call)
    assert cards.holds(call) == (not attempt.missing)
    used = [use.card for use in attempt.used]
    assert len(set(used)) == len(used) and set(used) <= set(deck[:count])
    assert all(twos_wild and use.card.rank == 2 for use in attempt.used if use.stands_in)
    needs = [use.need for use in attempt.used] + list(attempt.missing)
    assert len(needs) == brute_force.cards_in(call)
    assert brute_force.is_exactly(call, [need.rank for need in needs], [need.suit for need in needs])


def five_card_hands(wild_cards, ranks):
    """One hand for each set of hands that differ only by suits, with the size of that set."""
    for wilds in range(len(wild_cards) + 1):
        for chosen in combinations_with_replacement(ranks, 5 - wilds):
            ways = prod(comb(4, copies) for copies in Counter(chosen).values())
            suited = 4 if len(set(chosen)) == len(chosen) else 0
            for suits, number in (("sssss", suited), ("shdcs", ways - suited)):
                if number:
                    hand = [*map(Card, chosen, suits), *wild_cards[:wilds]]
                    yield hand, number * comb(len(wild_cards), wilds)


@pytest.mark.parametrize(
    ("wild_cards", "lowest", "counts"),
    [
        ([], 2, [0, 40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]),
        ([JOKER] * 2, 2, [78, 624, 9360, 9360, 11388, 34704, 232968, 123552, 1437936, 1302540]),
        (
            [Card(2, suit) for suit in "shdc"],
            3,
            [672, 2552, 31552, 12672, 14472, 62232, 355080, 95040, 1225008, 799680],
        ),
    ],
    ids=["52 cards", "two jokers", "twos wild"],
)
def test_known_counts_of_five_card_hands(wild_cards, lowest, counts):
    found = Counter()
    for hand, number in five_card_hands(wild_cards, range(lowest, 15)):
        found[Pool(hand, twos_wild=lowest == 3).best_call().kind] += number
    assert [found[kind] for kind in reversed(Kind)] == counts


def test_order_of_calls():
    ladder = (
        "high card, two high, ace high, ace high with king, a pair, pair of twos, pair of kings, kings with queen, "
        "kings with ace, kings with ace and two, pair of aces, two pair, kings up, kings and twos, aces up, trips, "
        "straight, wheel, straight six high, flush, flush ace high, full house, twos full of aces, threes full, "
        "quads, straight flush, royal flush, five of a kind, five aces"
    )
    for lower, higher in pairwise(map(read_call, ladder.split(", "))):
        assert higher.beats(lower) and not lower.beats(higher) and not higher.beats(higher)


@pytest.mark.parametrize(
    ("call", "cards", "true"),
    [
        ("pair of kings", "Ks Kd Kh", True),
        ("pair of kings", "As Ad", False),
        ("king high", "As Kd", True),
        ("straight", "9h 8h 7h 6h 5h", True),
        ("flush", "6h 5h 4h 3h 2h", True),
        ("spade flush jack high", "As Js 9s 6s 4s", False),
        ("spade flush jack high", "As Js 9s 6s 4s 3s", True),
        ("flush seven high", "7s 5s 4s 3s As", False),
        ("kings up", "Ks Kd As Ad", False),
        ("two pair", "Ks Kd Kh Kc", False),
        ("full house", "Ks Kd Kh JK JK", True),
        ("five aces", "As Ad Ah Ac JK", True),
        ("straight", "Qs Kd Ah 2c 3c", False),
        ("pair of kings with ace", "Ks JK Qd", False),
    ],
)
def test_rulings(call, cards, true):
    assert pool(cards).holds(read_call(call)) is true


@pytest.mark.parametrize(
    ("bid", "cards", "nuts"),
    [
        ("pair of kings", "Ks Kd 9c", True),
        ("pair of kings", "Ks Kd 2c", False),
        ("pair of kings", "Ks Qd", False),
        ("a pair", "Ks Kd 9c", True),
        ("kings up", "Ks Kd 9c 9d", True),
        ("kings and fours", "Ks Kd 9c 9d 4s 4d", False),
        ("heart flush jack high", "Jh 9h 7h 4h 3h Js 9s 7s 4s 3s", True),
        ("two high", "2s", False),
    ],
)
def test_nuts(bid, cards, nuts):
    assert pool(cards, twos_wild=True).is_nuts(read_call(bid)) is nuts


@pytest.mark.parametrize(
    ("call", "cards", "words"),
    [
        ("three kings", "Ks 2d Kd 2c", "K♠, K♦ and 2♦ (as a king)"),
        ("pair of kings", "2d Ks Kd", "K♠ and K♦"),
        ("steel wheel", "2c 2h Ah 3h 5h", "5♥, 2♣ (as the 4♥), 3♥, 2♥ and A♥"),
    ],
)
def test_says_what_each_wild_stands_for(call, cards, words):
    assert say(
        CallIsTrue(read_call(call), False, cards_used(pool(cards, twos_wild=True).attempt(read_call(call))))
    ).endswith(f": {words}.")


@pytest.mark.parametrize(
    ("call", "cards", "words"),
    [
        ("three kings", "Ks", "two more kings"),
        ("kings full of twos", "Ks Kd", "another king and two twos"),
        ("straight nine high", "9s 7d 6c 5h", "an eight"),
        ("two pair", "Ks Kd 4c", "1 more card"),
        ("spade flush jack high", "As 9s 6s", "the J♠ and 2 more spades below the jack"),
        ("flush", "As 9s 6s", "2 more spades"),
        ("flush", "", "5 more cards of one suit"),
        ("heart royal", "Ah Kh Qh Jh Ts", "the 10♥"),
    ],
)
def test_says_what_is_missing(call, cards, words):
    assert (
        say(StillMissing(cards_missing(read_call(call), pool(cards).attempt(read_call(call)))))
        == f"Still missing: {words}"
    )
