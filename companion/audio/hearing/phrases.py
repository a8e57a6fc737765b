"""What may be said: every call, every betting move, and the replies to a prompt."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, permutations

from companion.facts import Fact
from companion.language import get_language
from companion.language.calls import phrasings
from companion.poker.bets import Action, BettingMove
from companion.poker.calls import HAND_SIZE, SUITED_KINDS, Call, Kind, why_impossible
from companion.poker.cards import SUITS
from companion.poker.decks import STANDARD_DECK, Deck

from .evidence import Evidence
from .tokeniser import LANGUAGES

Meaning = Call | BettingMove | int
"""A call, a betting move, or the place of a reply among those of a prompt."""


@dataclass(frozen=True)
class Phrase:
    text: str
    meaning: Meaning
    language: str
    rarity: int = 0
    """How many commoner ways there are to say the same."""


def call_phrases(language: str, deck: Deck = STANDARD_DECK) -> Iterator[Phrase]:
    """Every call that has no kicker, whether or not tonight's rules allow it. `deck` says which is "petite suite"."""
    for kind in Kind:
        counts = range(kind.ranks_named + 1)
        for ranks in (ranks for count in counts for ranks in permutations(STANDARD_DECK.ranks, count)):
            if kind is not Kind.TWO_PAIR or list(ranks) == sorted(ranks, reverse=True):
                suits = (None, *SUITS) if kind in SUITED_KINDS else (None,)
                yield from _phrases_of((Call(kind, ranks, suit) for suit in suits), language, deck)


def takes_kickers(phrase: Phrase) -> bool:
    call = phrase.meaning
    return isinstance(call, Call) and len(call.ranks) == call.kind.ranks_named and call.kind.most_kickers > 0


def phrases_with_kickers(phrase: Phrase, most: int = HAND_SIZE) -> Iterator[Phrase]:
    """The ways in which a phrase may go on to name kickers."""
    if takes_kickers(phrase) and isinstance(call := phrase.meaning, Call):
        counts = range(1, 1 + min(most, call.kind.most_kickers))
        kickers = (ranks for count in counts for ranks in combinations(STANDARD_DECK.ranks, count))
        for longer in _phrases_of((replace(call, ranks=call.ranks + ranks) for ranks in kickers), phrase.language):
            if longer.text.startswith(f"{phrase.text} "):
                yield replace(longer, rarity=phrase.rarity)


def move_phrases(language: str) -> Iterator[Phrase]:
    """Every betting move, with each amount from 1 to 100 where it takes one."""
    bare: dict[str, Action] = {
        "check": "check",
        "match": "match",
        "fold": "fold",
        "bare-bet": "bet",
        "bare-raise": "raise",
    }
    for key, action in bare.items():
        for rarity, text in enumerate(listed(f"hearing-{key}", language)):
            yield Phrase(text, BettingMove(action), language, rarity)
    with_amounts: tuple[Action, ...] = ("bet", "raise", "raise_to")
    for action in with_amounts:
        for rarity, opening in enumerate(listed(f"hearing-{action.replace('_', '-')}", language)):
            for words, amount in amounts(language).items():
                yield Phrase(f"{opening} {words}", BettingMove(action, amount), language, rarity)


@cache
def amounts(language: str) -> dict[str, int]:
    """Each way to say a number of chips, and that number."""
    numbers = enumerate(listed("hearing-amounts", language), 1)
    return {words: amount for amount, ways in numbers for words in ways.split(" / ")}


def reply_phrases(replies: Sequence[Sequence[Fact]], language: str) -> Iterator[Phrase]:
    """`replies` holds the `phrases` of each."""
    for place, reply in enumerate(replies):
        for ways in reply:
            yield from (Phrase(text, place, language) for text in listed(ways.key, language, **vars(ways)))


def is_bare_rank(phrase: Phrase) -> bool:
    """Whether it is only like "kings" or "a jack": as often the end of a longer call, or a remark on a card."""
    call = phrase.meaning
    return isinstance(call, Call) and call.kind <= Kind.PAIR and bool(call.ranks) and len(_words_of(phrase)) == 1


def has_everyday_rhymes(phrase: Phrase) -> bool:
    """Whether everyday talk can sound like it, as "pair of keys" does: it is short, and has no word like "brelan"."""
    words = _words_of(phrase)
    return sum(len(word) > 2 for word in words) <= 2 and not {*words} & {*listed("hearing-telltales", phrase.language)}


def is_easily_misheard(phrase: Phrase) -> bool:
    """Whether it ends on an amount that sounds like a very different one."""
    return phrase.text.split()[-1] in listed("hearing-alike-amounts", phrase.language)


def evidence_of(phrase: Phrase) -> Evidence:
    """What is known of a phrase before anything is heard."""
    if not isinstance(call := phrase.meaning, Call):
        return Evidence(variety=math.log(len(STANDARD_DECK.ranks)))  # an answer stands as a call of one rank does
    return Evidence(
        rarity=math.log1p(phrase.rarity),
        variety=math.log(len(STANDARD_DECK.ranks) ** len(call.ranks) * (len(SUITS) if call.suit else 1)),
        is_vague=len(call.ranks) < call.kind.ranks_named or (call.kind in SUITED_KINDS and not call.suit),
    )


def listed(key: str, language: str, **values: object) -> list[str]:
    """The items of one of the lists in hearing.ftl, in lower case as the model writes."""
    text = get_language(language).text(key, **values).replace("’", "'").lower()
    return [" ".join(item.split()) for item in text.split(",")]


def listed_in_any(key: str) -> list[str]:
    """The items of a list in every language, since players mix them."""
    return [item for language in LANGUAGES for item in listed(key, language)]


def _words_of(phrase: Phrase) -> list[str]:
    """Without its articles."""
    articles = listed("hearing-articles", phrase.language)
    return [word for word in phrase.text.split() if word not in articles]


def _phrases_of(calls: Iterable[Call], language: str, deck: Deck = STANDARD_DECK) -> Iterator[Phrase]:
    for call in calls:
        if why_impossible(call, STANDARD_DECK) is None:
            for rarity, text in enumerate(phrasings(call, language, deck)):
                yield Phrase(text.replace(",", ""), call, language, rarity)
