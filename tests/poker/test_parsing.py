import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import BadInputError
from companion.poker.calls import Call, Kind, check_possible
from companion.poker.parsing import parse_call
from companion.poker.vocabulary import KEYWORDS, NUMBERS, PLURAL_RANKS, SINGULAR_RANKS, SUIT_WORDS
from companion.poker.wording import say_call
from tests.poker.strategies import calls

# kind, ranks, suit: the ways to say it
PHRASINGS = """
HIGH_CARD: high card | a high card | no pair
HIGH_CARD A: ace high | Ace-high | A high | a-high | an ace | ace | high card ace | one ace | high card, A | A | ace hi
HIGH_CARD K: king high | a king high | K high | king's high | a single king | 1 king | high king | high card: king
HIGH_CARD T: 10 high | ten high | T high | 10high
HIGH_CARD 2: two high | a deuce | one two
HIGH_CARD AK: ace king high | ace high with a king | ace high, king kicker | AK high | A-K high | ace high king
HIGH_CARD AK9: ace high with king and nine | ace high with nine and king | ace, king, nine
PAIR: a pair | pair | one pair | 1 pair | A PAIR! | two of a kind | a pear
PAIR K: pair of kings | kings | two kings | 2 kings | 2 Ks | KK | K K | king pair | kings, a pair | pair of K's | pair K
PAIR K: cowboys | pocket kings | I've got a pair of kings. | pair-of-kings | to kings | two king | one pair, kings
PAIR K: a couple of kings | pair of king’s | 2xK | 2 x K | ｐａｉｒ ｏｆ ｋｉｎｇｓ | kings pair | double kings
PAIR 2: two 2s | two twos | 2 2s | 2 2's | pair of 2s | pair of deuces | ducks | pair 2 | 22 | two two | twos
PAIR A: pair of aces | pair of As | pair of A's | AA | pocket rockets | bullets | two aces | pair of A | A A
PAIR T: pair of 10s | pair of tens | pair of Ts | two 10's | 1010 | 10 10
PAIR 6: pair of sixes | pair of 6s | pair of 6's | two sixes | pair of six's
PAIR K9: pair of kings with a nine | pair of kings with a 9 | PAIR OF KINGS WITH A 9 | kings, nine kicker | KK9
PAIR K9: nine kicker, pair of kings | pair of kings and a nine | two kings and one nine | pair of kings, kicker 9
PAIR KA: pair of kings, ace high | pair of kings, A kicker | pair of kings with an ace | pair of kings + A
PAIR KA9: pair of kings with ace and nine | pair of kings with A 9 | pair of kings, ace nine kickers | KK A9
PAIR KA9: pair of kings w/ A, 9 | pair of kings with nine and ace | kings with an ace and a nine
PAIR K32: pair of kings with three and two | pair of kings with 3 2 | pair of kings, 3, 2
TWO_PAIR: 2 pair | two pair | two pairs | 2pair | two-pair | to pair | too pair | 2 pairs | a pair and a pair
TWO_PAIR K: kings up | two pair kings | two pair, king high | Ks up | king high two pair | two pair, kings up
TWO_PAIR K4: two pair kings and fours | kings and fours | fours and kings | two pair, fours and kings | KK44
TWO_PAIR K4: two kings and two fours | pair of kings and a pair of fours | two pair kings over fours | 2 pair K 4
TWO_PAIR K4: kings and fours, two pair | two pair: Ks & 4s | kings up with fours | pairs of kings and fours
TWO_PAIR K4: pair of kings with a pair of fours | 2 kings 2 4s | two pair with kings and fours | two pair, K and 4
TWO_PAIR 32: two pair 3s and 2s | two pair threes and twos | two pair 3 2 | 2 3s and 2 2s
TWO_PAIR A8: aces and eights | dead man's hand | two pair A and 8 | two pair A 8
TWO_PAIR K4A: two pair kings and fours with an ace | kings and fours, ace kicker | KK44A
THREE_OF_A_KIND: three of a kind | 3 of a kind | trips | a set | three-of-a-kind | 3oak | 3 of kind | triple
THREE_OF_A_KIND Q: three queens | 3 queens | 3 Qs | trip queens | set of queens | QQQ | three ladies | three queen
THREE_OF_A_KIND Q: three of a kind queens | queens, three of a kind | three of a kind, three queens | queen trips
THREE_OF_A_KIND 7: trip 7s | trip 7's | triple sevens | trips 7 | 777 | three 7 | 7 7 7 | trips with sevens
THREE_OF_A_KIND 3: three threes | 3 3s | three treys | 333 | 3 3 3 | three of a kind 3s
THREE_OF_A_KIND QA5: three queens with ace and five | queens, three of a kind, with an ace and a five
STRAIGHT: straight | a straight | strait | run
STRAIGHT K: straight king high | king-high straight | straight to the king | straight, K high | a king high straight
STRAIGHT K: straight nine to king | 9 to K | straight from nine | 9 10 J Q K | straight 9-K | straight up to the king
STRAIGHT 5: wheel | the wheel | straight five high | straight ace to five | A-5 straight | A 2 3 4 5 | ace low straight
STRAIGHT 5: 5 high straight | five-high straight | A2345 | straight 5 4 3 2 A
STRAIGHT A: broadway | ace high straight | A high straight | straight to the ace | straight 10 to A | AKQJT
FLUSH: flush | a flush
FLUSH - s: spade flush | flush in spades | ♠ flush | a ♠️ flush | flush of spades | flush ♤
FLUSH J: flush jack high | jack high flush | J-high flush | flush to the jack | flush with a jack high
FLUSH J s: spade flush jack high | jack-high spade flush | flush, jack high, in spades | J♠ high flush
FLUSH J s: flush jack of spades | spades flush, J high
FLUSH A h: A♥ flush | Ah high flush | heart flush ace high | ace high flush in hearts | ❤️ flush, A high
FULL_HOUSE: full house | a full house | boat | full boat | full-house | fullhouse | three of a kind and a pair
FULL_HOUSE K: kings full | full house kings | full house, king high | three kings and a pair | full house of kings
FULL_HOUSE K2: kings full of twos | full house kings over twos | full house, kings and twos | Ks full of 2s | KKK22
FULL_HOUSE K2: three kings and two twos | two twos and three kings | trip kings and a pair of deuces | full house K 2
FULL_HOUSE K2: boat, kings over deuces | full house, three kings, two 2s | kings over twos full house | 3 kings 2 2s
FULL_HOUSE K2: full house kings with twos | three kings over two twos | pair of twos and three kings | 22KKK
FULL_HOUSE 2K: twos full of kings | deuces full of kings | full house 2s over Ks | full house 2 over kings
FULL_HOUSE AK: aces full of kings | A's full of K's | full house A K | A full of K
FULL_HOUSE 32: threes full of twos | full house 3 2 | three threes and two twos
FOUR_OF_A_KIND: quads | four of a kind | 4 of a kind | for of a kind | 4-of-a-kind
FOUR_OF_A_KIND A: 4 aces | four aces | quad aces | for aces | AAAA | 4 As | four of a kind, aces | aces quads | 4 A
FOUR_OF_A_KIND 4: four fours | 4 4s | quad 4s | 4444
FOUR_OF_A_KIND A2: four aces with a two | quad aces, deuce kicker
STRAIGHT_FLUSH: straight flush | straight-flush | straightflush
STRAIGHT_FLUSH 9 h: heart straight flush nine high | nine-high straight flush in hearts | 9♥ straight flush
STRAIGHT_FLUSH 9 h: straight flush, hearts, 5 to 9 | straight flush to the nine of hearts
STRAIGHT_FLUSH A: royal flush | royal | a royal flush | royal straight flush | straight flush ace high
STRAIGHT_FLUSH A c: royal flush in clubs | club royal | ♣ royal flush | royal flush, clubs, ace high
STRAIGHT_FLUSH 5: steel wheel | five high straight flush
FIVE_OF_A_KIND: five of a kind | 5 of a kind | quints
FIVE_OF_A_KIND A: five aces | 5 aces | five of a kind aces | AAAAA
FIVE_OF_A_KIND 5: five fives | 5 5s
"""


def phrasings():
    for line in PHRASINGS.strip().splitlines():
        meaning, texts = line.split(":", 1)
        kind, ranks, suit = [*meaning.split(), None, None][:3]
        numbers = tuple("23456789TJQKA".index(letter) + 2 for letter in (ranks or "").strip("-"))
        for text in texts.split("|"):
            yield pytest.param(text.strip(), Call(Kind[kind], numbers, suit), id=text.strip())


@pytest.mark.parametrize(("text", "call"), list(phrasings()))
def test_reads_what_people_say(text, call):
    assert parse_call(text) == call


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("", "unreadable", "Name a hand"),
        ("   ?! ", "unreadable", "Name a hand"),
        ("spades", "unreadable", "Name a hand"),
        ("pair of kinsg", "unreadable", "Did you mean “king"),
        ("pair of bananas", "unreadable", "bananas"),
        ("pair of 11s", "unreadable", "11s"),
        ("not a pair", "unreadable", "not"),
        ("pair of jokers", "unreadable", "wild"),
        ("pair " * 50, "unreadable", "200"),
        ("straight four high", "impossible", "five high"),
        ("straight flush 3 high", "impossible", "five high"),
        ("flush six high", "impossible", "seven high"),
        ("twos up", "impossible", "higher"),
        ("fours up with kings", "impossible", "higher"),
        ("kings full of kings", "impossible", "differ"),
        ("two pair kings and kings", "impossible", "differ"),
        ("two pair king king", "impossible", "differ"),
        ("full house K K", "impossible", "differ"),
        ("six aces", "impossible", "at most five"),
        ("6 of a kind", "impossible", "at most five"),
        ("three pair", "impossible", "three pairs"),
        ("kings and fours and twos", "impossible", "five cards"),
        ("three kings and three fours", "impossible", "five cards"),
        ("four aces and two kings", "impossible", "five cards"),
        ("pair of kings with a king", "impossible", "differ"),
        ("pair of kings with nine and nine", "impossible", "differ"),
        ("pair of kings with A, Q, 9 and 4", "impossible", "more than five"),
        ("king high with an ace", "impossible", "lower"),
        ("five aces with a king", "impossible", "no kicker"),
        ("kings full of twos with an ace", "impossible", "no kicker"),
        ("straight king high, ace kicker", "impossible", "no kicker"),
        ("straight king high with a nine", "impossible", "no kicker"),
        ("straight queen to three", "impossible", "wrap"),
        ("straight 5 to 10", "impossible", "five ranks"),
        ("royal flush king high", "impossible", "ace high"),
        ("flush ace king", "impossible", "top card"),
        ("pair of kings in spades", "impossible", "suit"),
        ("flush in spades and hearts", "impossible", "only one"),
        ("kings over fours", "ambiguous", "two pair or a full house"),
        ("kings up with an ace", "ambiguous", "second pair"),
        ("a pair with an ace kicker", "ambiguous", "before adding a kicker"),
        ("two pair with an ace", "ambiguous", "both pairs"),
        ("heart straight", "ambiguous", "straight flush"),
        ("flush full house", "ambiguous", "two kinds"),
        ("straight and a pair", "ambiguous", "two kinds"),
        ("4 4", "ambiguous", "pair of fours"),
    ],
)
def test_says_what_is_wrong(text, code, says):
    with pytest.raises(BadInputError, match=says) as refusal:
        parse_call(text)
    assert refusal.value.code == f"{code}_call"


@given(calls(), st.sampled_from([str, str.upper, str.title, lambda text: text.replace(" ", "-")]))
def test_reads_back_its_own_wording(call, restyle):
    assert parse_call(restyle(say_call(call))) == call


WORDS = sorted({*KEYWORDS, *NUMBERS, *PLURAL_RANKS, *SINGULAR_RANKS, *SUIT_WORDS})


@given(
    st.text(max_size=30)
    | st.lists(st.sampled_from(WORDS) | st.sampled_from(sorted(KEYWORDS)), max_size=7).map(" ".join)
)
def test_any_text_is_a_sound_call_or_a_clear_refusal(text):
    try:
        call = parse_call(text)
    except BadInputError as refusal:
        assert str(refusal).endswith((".", "?"))
    else:
        check_possible(call)
        assert parse_call(say_call(call)) == call
