"""What a language must supply for its calls to be read and listened for."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from unicodedata import combining, normalize

from companion.poker.calls import Call, Kind

from . import plain

Words = tuple[str, ...]
Rewrites = tuple[tuple[str, str], ...]
"""Regular expressions over plain words and what replaces each, applied in order. See `plain.rewrite`."""


@dataclass(frozen=True)
class Speech:
    """How calls are said aloud. Templates are separated by `|`, commonest first.

    In a template `{rank}` and `{ranks}` are the first rank, singular and plural, `{others}` is the second in the
    plural, and `{suit}` and `{suits}` are the suit.
    """

    templates: Mapping[tuple[Kind, int], str]
    """By kind, and by how many ranks are named."""
    suited_templates: Mapping[tuple[Kind, int], str]
    names: Mapping[Call, str]
    """More templates for calls with a name of their own, in any suit. Those with a `*` go first."""
    kicker_templates: str
    """With `{call}`, and `{kickers}` or `{a_kickers}`: the list of them, without or with articles."""
    last_joiner: str
    article: str
    contractions: Rewrites
    """Applied to each finished phrase."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """One language's words for calls. Lists of words and phrases are separated by commas."""

    ranks: Mapping[int, tuple[str, str]]
    """Singular and plural."""
    suits: Mapping[str, tuple[str, str]]
    rank_letters: Mapping[str, int]
    suit_letters: Mapping[str, str]
    """The suits that each abbreviation may stand for."""
    words: Mapping[str, str]
    """Plain words, and the ways to say them."""
    loose_words: Mapping[str, str]
    """The same for nicknames and for what dictation writes. A slip is never corrected to one of these."""
    fillers: str
    """What cannot change a call."""
    rewrites: Rewrites
    speech: Speech

    @cached_property
    def short_ranks(self) -> dict[str, int]:
        return {str(rank): rank for rank in range(2, 11)} | dict(self.rank_letters)

    @cached_property
    def meanings(self) -> dict[Words, str]:
        """The plain words for every word and phrase."""
        return _phrases({plain.FILLER: self.fillers}) | _phrases(self.loose_words) | self.proper_meanings

    @cached_property
    def proper_meanings(self) -> dict[Words, str]:
        meanings = {(fold(name),): plain.SUITS[suit] for suit, names in self.suits.items() for name in names}
        for rank, (one, many) in self.ranks.items():
            meanings[fold(many),] = plain.PLURALS[rank]
            meanings[fold(one),] = plain.as_written(rank)
        return meanings | _phrases(self.words)


def fold(text: str) -> str:
    """Lower the case and take off the accents.

    >>> fold("Carré, Cœur")
    'carre, coeur'
    """
    return "".join(letter for letter in normalize("NFD", text.casefold()) if not combining(letter)).replace("œ", "oe")


def _phrases(lists: Mapping[str, str]) -> dict[Words, str]:
    return {tuple(fold(phrase).split()): meaning for meaning, said in lists.items() for phrase in said.split(",")}


@cache
def vocabularies() -> dict[str, Vocabulary]:
    """The `VOCABULARY` of each language folder's `calls.py`, by language code."""
    codes = sorted(path.parent.name for path in Path(__file__).parents[1].glob("*/calls.py"))
    return {code: import_module(f"companion.language.{code}.calls").VOCABULARY for code in codes}


def vocabulary_of(language: str) -> Vocabulary:
    return vocabularies().get(language) or vocabularies()["en"]
