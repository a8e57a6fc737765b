"""From the words of any language to plain words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import plain
from .shorthand import settled_by_neighbours, shorthand
from .vocabulary import Vocabulary, vocabularies, vocabulary_of
from .words import Word

LONGEST_PHRASE = 7


class Piece(NamedTuple):
    """A word or a set phrase, and its plain words if any language knows it."""

    words: Sequence[Word]
    meaning: str | None


def languages_in(words: Sequence[Word], language: str) -> list[Vocabulary]:
    """The languages that the words are in: those that alone know one of them, or else `language`.

    Fillers count only if nothing else does, since people say "okay" and "voilà" in any language.
    """
    preferred = vocabulary_of(language)
    languages = _with_the_rest(preferred)
    telling: dict[bool, list[Vocabulary]] = {True: [], False: []}
    for piece in translate(words, preferred):
        knowing = [vocabulary for vocabulary in languages if _knows(vocabulary, piece.words)]
        if len(knowing) == 1:
            telling[piece.meaning not in (plain.FILLER, "um")] += knowing
    found = telling[True] or telling[False] or [preferred]
    return [vocabulary for vocabulary in languages if vocabulary in found]


def translate(words: Sequence[Word], vocabulary: Vocabulary) -> Iterator[Piece]:
    """Cut the words into the longest known phrases. Where languages disagree on one, `vocabulary` decides."""
    languages = _with_the_rest(vocabulary)
    settled = settled_by_neighbours(words, languages)
    at = 0
    while at < len(words):
        piece = _phrase(words[at : at + LONGEST_PHRASE], languages)
        if piece is None or (len(piece.words) == 1 and at in settled):
            piece = Piece([words[at]], settled.get(at) or _single(words[at], languages))
        yield piece
        at += len(piece.words)


def _with_the_rest(first: Vocabulary) -> list[Vocabulary]:
    return [first, *(vocabulary for vocabulary in vocabularies().values() if vocabulary is not first)]


def _knows(vocabulary: Vocabulary, words: Sequence[Word]) -> bool:
    if len(words) == 1 and _single(words[0], [vocabulary]):
        return True
    return tuple(word.folded for word in words) in vocabulary.meanings


def _phrase(words: Sequence[Word], languages: Sequence[Vocabulary]) -> Piece | None:
    folded = tuple(word.folded for word in words)
    for length in range(len(words), 0, -1):
        for vocabulary in languages:
            if meaning := vocabulary.meanings.get(folded[:length]):
                return Piece(words[:length], meaning)
    return None


def _single(word: Word, languages: Sequence[Vocabulary]) -> str | None:
    """Shorthand, or a rank or a number run into the next word: "2pair", "Khigh", "3Ks"."""
    for vocabulary in languages:
        if meaning := shorthand(word, vocabulary):
            return meaning
    if glued := re.fullmatch(r"(10|[1-9ajqkt])([a-z]{2,})", word.folded):
        head, tail = Word(glued[1], glued[1]), Word(word.written[len(glued[1]) :], glued[2])
        is_figure = glued[1].isdigit()
        for vocabulary in languages:
            rest = vocabulary.meanings.get((tail.folded,)) or (
                shorthand(tail, vocabulary) if tail.folded[-1] == "s" else None
            )
            first = "ace" if glued[1] == "a" and rest == "high" else shorthand(head, vocabulary)
            if first and rest and (is_figure or rest in ("high", *plain.SHAPES)):
                return f"{first} {rest}"
    return None
