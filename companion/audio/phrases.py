"""What may be said: every call and every card. Calls come from `language.calls`."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations

from companion.language import get_language
from companion.language.calls import phrasings
from companion.language.calls.vocabulary import vocabulary_of
from companion.poker.calls import HAND_SIZE, SUITED_KINDS, Call, Kind, why_impossible
from companion.poker.cards import DECK, JOKER, RANKS, SUITS, Card

from .evidence import Evidence

Meaning = Call | Card | bool
"""A flag answers whether a card was bought, and False also says that something is no card."""


@dataclass(frozen=True)
class Phrase:
    text: str
    meaning: Meaning
    rarity: int = 0
    """How many commoner ways there are to say the same."""


def call_phrases(language: str) -> Iterator[Phrase]:
    """Every call that has no kicker, whether or not tonight's rules allow it."""
    for kind in Kind:
        for ranks in (ranks for named in range(kind.ranks_named + 1) for ranks in permutations(RANKS, named)):
            if kind is not Kind.TWO_PAIR or list(ranks) == sorted(ranks, reverse=True):
                suits = (None, *SUITS) if kind in SUITED_KINDS else (None,)
                yield from _phrases_of((Call(kind, ranks, suit) for suit in suits), language)


def takes_kickers(phrase: Phrase) -> bool:
    call = phrase.meaning
    return isinstance(call, Call) and len(call.ranks) == call.kind.ranks_named and call.kind.most_kickers > 0


def phrases_with_kickers(phrase: Phrase, language: str, most: int = HAND_SIZE) -> Iterator[Phrase]:
    """The ways in which a phrase may go on to name kickers."""
    if takes_kickers(phrase) and isinstance(call := phrase.meaning, Call):
        counts = range(1, 1 + min(most, call.kind.most_kickers))
        kickers = (ranks for count in counts for ranks in combinations(RANKS, count))
        for longer in _phrases_of((replace(call, ranks=call.ranks + ranks) for ranks in kickers), language):
            if longer.text.startswith(f"{phrase.text} "):
                yield replace(longer, rarity=phrase.rarity)


def card_phrases(language: str) -> Iterator[Phrase]:
    for card in (*DECK, JOKER):
        yield from (
            Phrase(text, card) for text in listed("hearing-card", language, rank=card.rank, suit=card.suit or None)
        )


def short_card_phrases(options: Sequence[Card], language: str) -> Iterator[Phrase]:
    """A suit or a rank alone, where that is enough to tell one option from the others."""
    words = vocabulary_of(language)
    for card in options:
        others = [other for other in options if other != card]
        if card.suit and card.suit not in {other.suit for other in others}:
            yield from (Phrase(name, card) for name in words.suits[card.suit])
        if card.suit and card.rank not in {other.rank for other in others}:
            yield Phrase(words.ranks[card.rank][0], card)


def evidence_of(phrase: Phrase) -> Evidence:
    """What is known of a phrase before anything is heard."""
    if not isinstance(call := phrase.meaning, Call):
        return Evidence(variety=math.log(len(RANKS)))  # an answer stands as a call of one rank does
    return Evidence(
        rarity=math.log1p(phrase.rarity),
        variety=math.log(len(RANKS) ** len(call.ranks) * (len(SUITS) if call.suit else 1)),
        is_vague=len(call.ranks) < call.kind.ranks_named or (call.kind in SUITED_KINDS and not call.suit),
    )


def listed(key: str, language: str, **values: object) -> list[str]:
    """The items of one of the lists in sound.ftl."""
    return [" ".join(item.split()) for item in get_language(language).text(key, **values).replace("’", "'").split(",")]


def _phrases_of(calls: Iterable[Call], language: str) -> Iterator[Phrase]:
    for call in calls:
        if why_impossible(call) is None:
            for rarity, text in enumerate(phrasings(call, language)):
                yield Phrase(text.replace(",", ""), call, rarity)
