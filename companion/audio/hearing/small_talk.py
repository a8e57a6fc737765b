"""The words around a phrase, in either language: which are harmless, and which cast doubt on it."""

import re
from functools import cache

from companion.language.calls import fold, grammar_of, phrasings
from companion.poker.calls import Call, Kind
from companion.poker.cards import ACE, KING
from companion.poker.decks import STANDARD_DECK

from .evidence import Evidence
from .phrases import amounts, call_phrases, listed_in_any, move_phrases
from .tokeniser import LANGUAGES

OTHER_CLAUSES = 0.5
"""Words beyond a pause count as this many, however many they are."""
_STOP = re.compile("[,.?!]")


def evidence_around(lead_in: str, phrase: str, ending: str) -> Evidence:
    """Count the words on either side of a phrase. A repeat of it casts no doubt, nor does a call that it corrects."""
    lead_in = lead_in.split()[-1] if opens_a_correction(lead_in) else lead_in
    own, words = {*plain_words(phrase)}, {*plain_words(f"{lead_in} {ending}")}
    strange = words - small_talk() - (own if own <= words else set())
    in_its_clause = {*plain_words(f"{_STOP.split(lead_in)[-1]} {_STOP.split(ending)[0]}")}
    left_over = strange & call_words()
    # "One" and "as" are harmless elsewhere, but "raise eighty one" is not "raise eighty", nor "brelan d'as" "brelan".
    following = plain_words(_STOP.split(ending)[0])
    runs_on = number_words() & {*following[:1]} | _rank_words() & {*following[:2]} - own
    return Evidence(
        strange_words=len((strange | runs_on) & in_its_clause) + OTHER_CLAUSES * bool(strange - in_its_clause),
        call_words=len(left_over & in_its_clause) + OTHER_CLAUSES * bool(left_over - in_its_clause),
    )


def plain_words(text: str) -> list[str]:
    """In lower case, without accents, and split at apostrophes."""
    return re.findall(r"\w+", fold(text))


@cache
def small_talk() -> frozenset[str]:
    """The words that may stand around a phrase without casting doubt on it."""
    # A word of a call, like "une", still casts doubt when it is left over.
    openings = _listed_words("interjections", "introductions", "holdings") - call_words()
    return _fillers() | openings | _listed_words("asides", "chips")


@cache
def call_words() -> frozenset[str]:
    """The words that, left over beside a phrase, suggest that it is only a part of the call."""
    with_kickers = {way for language in LANGUAGES for way in phrasings(Call(Kind.PAIR, (KING, ACE)), language)}
    said = " ".join({*with_kickers, *(phrase.text for language in LANGUAGES for phrase in call_phrases(language))})
    return frozenset([*plain_words(said), *map(str, STANDARD_DECK.ranks)])


@cache
def bet_words() -> frozenset[str]:
    said = " ".join(phrase.text for language in LANGUAGES for phrase in move_phrases(language))
    return number_words() | {*plain_words(said)}


@cache
def number_words() -> frozenset[str]:
    """Left over beside a bet, these mean that its amount is not known."""
    said = (words.split()[-1] for language in LANGUAGES for words in amounts(language))
    return frozenset(plain_words(" ".join(said))) | _listed_words("other-numbers")


def opens_a_correction(lead_in: str) -> bool:
    """Whether a call that follows these words takes the place of an earlier one: "no, it was", but not "no way"."""
    openers = _openers()
    for clause in re.finditer(r"^|[,.?!]", lead_in):
        words = tuple(plain_words(lead_in[clause.end() :]))
        longest = next((words[:length] for length in range(len(words), 0, -1) if words[:length] in openers), ())
        if openers.get(longest) and _fillers().issuperset(words):
            return True
    return False


@cache
def _rank_words() -> frozenset[str]:
    names = (name for language in LANGUAGES for names in grammar_of(language).ranks.values() for name in names)
    return frozenset(plain_words(" ".join(names)))


def _listed_words(*lists: str) -> set[str]:
    """Every word in those lists of hearing.ftl, in either language."""
    return {word for name in lists for words in listed_in_any(f"hearing-{name}") for word in plain_words(words)}


def _typed_fillers() -> list[str]:
    return [filler for language in LANGUAGES for filler in grammar_of(language).fillers.split(",")]


@cache
def _fillers() -> frozenset[str]:
    """Some fillers, like "straight up", hold a word of a call. Only the shortest of those are harmless alone."""
    words = {*plain_words(" ".join(_typed_fillers()))} | _listed_words("corrections")
    return frozenset(word for word in words if len(word) <= 3 or word not in call_words())


@cache
def _openers() -> dict[tuple[str, ...], bool]:
    """Set phrases of small talk, and whether each is a correction."""
    talk, corrections = (*_typed_fillers(), *listed_in_any("hearing-asides")), listed_in_any("hearing-corrections")
    return {tuple(plain_words(words)): words in corrections for words in (*talk, *corrections)}
