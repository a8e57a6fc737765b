"""Words that are one slip of the finger from a known word."""

import difflib
from collections.abc import Iterator, Sequence
from functools import cache

from . import plain
from .vocabulary import Vocabulary, vocabularies

_NEVER_GUESSED = {"not", "or", "no", "cancel", "joker"}
_SMALL_WORDS = {plain.FILLER, "rather", "of", "the", "an", "and", "at", "les", "du", "all", "cards"}


def respellings(word: str, languages: Sequence[Vocabulary]) -> Iterator[list[str]]:
    """Lists of what `word` may be a slip for, from the likeliest list to the least.

    Words that name a hand come before small words, and the text's own languages before the others. Last comes a
    missing space.
    """
    for names_hands in (True, False):
        for some in (languages, [each for each in vocabularies().values() if each not in languages]):
            known = [spelling for each in some for spelling in _spellings(each, names_hands)]
            is_long_enough = word.isalpha() and len(word) > (2 if names_hands else 1)
            yield [spelling for spelling in known if is_long_enough and is_one_slip(word, spelling)]
    known = [
        spelling for each in languages for names_hands in (True, False) for spelling in _spellings(each, names_hands)
    ]
    yield [f"{word[:cut]} {word[cut:]}" for cut in range(len(word)) if word[:cut] in known and word[cut:] in known]


def nearest(word: str, languages: Sequence[Vocabulary]) -> str | None:
    """The word of a call that is most like `word`, as a hint."""
    known = [spelling for vocabulary in languages for spelling in _spellings(vocabulary, True)]
    return next(iter(difflib.get_close_matches(word, known, n=1, cutoff=0.7)), None)


@cache
def _spellings(vocabulary: Vocabulary, names_hands: bool) -> list[str]:
    """The words that a slip may be put right to."""
    meanings = vocabulary.proper_meanings if names_hands else vocabulary.meanings
    phrases = [
        phrase
        for phrase, meaning in meanings.items()
        if meaning not in _NEVER_GUESSED and (meaning not in _SMALL_WORDS) == names_hands
        if names_hands or (len(phrase) == 1 and (meaning != plain.FILLER or len(phrase[0]) > 4))
    ]
    words = {word for phrase in phrases for word in phrase if word.isalpha() and len(word) > (2 if names_hands else 1)}
    return sorted(word for word in words if not names_hands or vocabulary.meanings.get((word,)) not in _SMALL_WORDS)


def is_one_slip(typed: str, meant: str) -> bool:
    """Whether one letter is wrong, missing or extra, or two are swapped.

    >>> [is_one_slip(typed, "kings") for typed in ("kigns", "kngs", "kinhs", "kinggs", "kinsd")]
    [True, True, True, True, False]
    """
    if abs(len(typed) - len(meant)) > 1:
        return False
    same = next((at for at, letters in enumerate(zip(typed, meant, strict=False)) if len({*letters}) > 1), len(meant))
    typed, meant = typed[same:], meant[same:]
    return typed[1:] in (meant[1:], meant) or typed == meant[1:] or typed == meant[1::-1] + meant[2:]
