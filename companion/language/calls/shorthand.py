"""Calls written in card letters: "KKK22", "Js flush", "R♥ R♠", "3xK"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from companion.poker.cards import SUIT_OF_SYMBOL

from . import plain
from .vocabulary import Vocabulary, vocabularies, vocabulary_of
from .words import Word

_FIGURES = {str(rank): rank for rank in range(2, 11)}
_SIGNS = {"&": "and", "+": "with", "×": plain.FILLER, "🃏": "joker", "a": "a", "ah": "ah", "1": "1", ",": ","}


def shorthand(word: Word, vocabulary: Vocabulary) -> str | None:
    """The plain words for one word of this language's shorthand."""
    text, ranks = word.folded, _ranks(vocabulary)
    if text in _SIGNS:
        return _SIGNS[text]
    if text in ranks:
        return plain.as_written(ranks[text])
    if text[0] in SUIT_OF_SYMBOL:
        return plain.SUITS[SUIT_OF_SYMBOL[text[0]]]
    if re.fullmatch(r"a\W", text) and text[1] not in SUIT_OF_SYMBOL:
        return "ace"
    if text[-1] == "s" and text[:-1] in ranks:
        return plain.SINGULARS[ranks[text[:-1]]] + ("+s" if "'" in word.written else " 's")
    if times := re.fullmatch(r"([1-5])x(\w*?)s?", text):
        return (
            f"{times[1]} {plain.SINGULARS[ranks[times[2]]]}+s" if times[2] in ranks else None if times[2] else times[1]
        )
    if run := _run(text, vocabulary):
        return run
    # "AK" is ace and king at every table, though K may also stand for a suit.
    return None if _run(text, vocabulary_of("en")) else _card(text, ranks, vocabulary)


def _ranks(vocabulary: Vocabulary) -> dict[str, int]:
    return _FIGURES | dict(vocabulary.rank_letters)


@cache
def _every_rank() -> dict[str, int]:
    return {letter: rank for vocabulary in vocabularies().values() for letter, rank in _ranks(vocabulary).items()}


def _run(text: str, vocabulary: Vocabulary) -> str | None:
    """Two to five ranks run together."""
    ranks = _ranks(vocabulary)
    if (len(text) > 2 and not text.isalpha()) or text.startswith("ardv"):
        ranks["t"] = 10
    letters = re.findall("10|.", text)
    if not 2 <= len(letters) <= 5 or not all(letter in ranks for letter in letters):
        return None
    if len(letters) == 2 and letters[0] in plain.COUNTS and letters[0] != letters[1]:
        first, second = (plain.SINGULARS[ranks[letter]] for letter in letters)
        return f"({letters[0]}|{first}) {second}" if text.isdigit() else f"{letters[0]} {second}"
    names = [plain.SINGULARS[ranks[letter]] for letter in letters]
    return " ".join(
        name if names.count(name) == 1 else f"{names.count(name)} {name}+s" for name in dict.fromkeys(names)
    )


def _card(text: str, ranks: dict[str, int], vocabulary: Vocabulary) -> str | None:
    letter, rest = (text[:2], text[2:]) if text.startswith("10") else (text[:1], text[1:])
    suits = SUIT_OF_SYMBOL.get(rest) or vocabulary.suit_letters.get(rest)
    if letter not in ranks or not suits:
        return None
    return f"{plain.SINGULARS[ranks[letter]]} of ({'|'.join(plain.SUITS[suit] for suit in suits)})"


def settled_by_neighbours(words: Sequence[Word], languages: Sequence[Vocabulary]) -> dict[int, str]:
    """The plain words for shorthand that means something else on its own, by position."""
    meanings = dict(_aces(words, languages))
    for vocabulary in reversed(languages):
        meanings |= _listed_cards(words, vocabulary)
    if all(_is_shorthand(word, languages) for word in words):  # "KK AT" has no word "at"
        runs = ((at, _run(word.folded, vocabulary)) for vocabulary in languages for at, word in enumerate(words))
        meanings |= {at: run for at, run in runs if run and at not in meanings and words[at].folded in ("at", "ta")}
    return meanings


def _is_shorthand(word: Word, languages: Sequence[Vocabulary]) -> bool:
    return any(shorthand(word, vocabulary) for vocabulary in languages)


def _listed_cards(words: Sequence[Word], vocabulary: Vocabulary) -> Iterator[tuple[int, str]]:
    """Cards side by side. Beside "Kd", "Ks" is one king and not several, and "JK" is a joker."""
    cards = {
        at: "joker"
        if word.folded == "jk"
        else "'" not in word.written and _card(word.folded, _every_rank(), vocabulary)
        for at, word in enumerate(words)
        if word.folded != plain.PAUSE
    }
    for are_cards, places in groupby(cards, lambda at: bool(cards[at])):
        listed = {at: words[at] for at in places}
        plain_cards = [word for word in listed.values() if word.folded[-1] != "s" and not _is_run_in_capitals(word)]
        if are_cards and (len(listed) >= 5 or (len(listed) > 1 and plain_cards)):
            in_capitals = all(word.written == word.written.upper() for word in plain_cards)
            yield from (
                (at, str(cards[at]))
                for at in listed
                if in_capitals or not _is_run_in_capitals(words[at]) or cards[at] == "joker"
            )


def _is_run_in_capitals(word: Word) -> bool:
    return word.written.isupper() and any(_run(word.folded, vocabulary) for vocabulary in vocabularies().values())


def _aces(words: Sequence[Word], languages: Sequence[Vocabulary]) -> Iterator[tuple[int, str]]:
    """Each "a" that the card letters round it show to be an ace, or that an accent shows to be none."""
    is_short = [
        word.folded != plain.PAUSE and word.folded[0] not in "&+" and _is_shorthand(word, languages) for word in words
    ]
    in_capitals = all(word.written == word.written.upper() for word in words)
    for at, word in enumerate(words):
        if word.folded != "a":
            continue
        after = is_short[at + 1 : at + 5]
        if word.written not in "aA":
            yield at, "at"
        elif after == [True] * 4 or (len(words) > 2 and all(is_short) and (word.written == "A" or len(words) > 3)):
            yield at, "ace"
        elif at and word.written == "A" and not in_capitals and words[at - 1].written not in ".!?":
            yield at, "ace" if after[:1] == [True] and words[at + 1].folded[0] not in SUIT_OF_SYMBOL else "A"
        elif after[:1] == [True] and words[at + 1].folded[0] not in SUIT_OF_SYMBOL:
            if len(words) == 2 and word.written == "A":
                yield at, "ace"
            elif len(words) == 2 or (is_short[at - 1] if at else words[1].folded.isalpha()):
                yield at, "(ace|a)"
