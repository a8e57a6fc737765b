"""Changes of mind: "three kings, no, three aces", "suite au neuf, pardon, au dix"."""

import re
from collections.abc import Iterator
from itertools import product

from . import plain
from .plain import COUNTS, DOUBT, KIND_WORDS, RANK_OF, RANK_OF_PLURAL, SET_SIZES, SUIT_OF
from .tidying import tidy
from .vocabulary import Vocabulary

_MARKER = r"\b(?:cancel|no|rather|or)\b"
_CHANGE = re.compile(rf"((?:, )?{_MARKER}(?:(?: [,_]| ah)* {_MARKER})*(?: ,)?)")
_NO_PAIR = re.compile(r"\bno pair\b(?! of| \w+s\b)")
_FAMILIES = ({*SET_SIZES, "kind"}, {"straight", "flush"})


def last_words(text: str, vocabulary: Vocabulary) -> list[list[str]]:
    """Each way to take some plain text once its corrections are made, as tidy words."""
    first, *rest = _CHANGE.split(_NO_PAIR.sub("high", text))
    readings = tidy(first.strip(), vocabulary)
    for marker, later in zip(rest[::2], rest[1::2], strict=True):
        pairs = product(readings, tidy(later.strip(), vocabulary))
        ways = (" ".join(way) for old, new in pairs for way in _corrected(old, marker.split(), later.split(), new))
        readings = [way.split() for way in plain.spread(ways)]
    return readings


def _corrected(old: list[str], marker: list[str], said: list[str], new: list[str]) -> Iterator[list[str]]:
    if not new:
        yield old if {*marker} <= {"rather", ","} else [*old, DOUBT]
        return
    # With no pause after it, "no" may deny what follows: "three kings, no aces".
    may_deny = marker[-1] == "no" and marker.count("no") == 1 and not _starts_afresh(said, new)
    if "or" in marker or may_deny:
        yield [*old, DOUBT]
    for way in _repairs(old, new) if old else [new]:
        yield [*way, DOUBT] if "or" in marker or may_deny else way


def _starts_afresh(said: list[str], new: list[str]) -> bool:
    """Whether words after "no" can only be a new call."""
    names_ranks = any(word in RANK_OF for word in new)
    return said[0] in ("a", "an", plain.FILLER) or _is_counted(new) or (names_ranks and bool(KIND_WORDS & {*new}))


def _is_counted(words: list[str]) -> bool:
    return len(words) > 1 and words[0] in COUNTS and (words[1] in RANK_OF_PLURAL or words[1] in ("pair", "kind"))


def _repairs(old: list[str], new: list[str]) -> Iterator[list[str]]:
    """What `new` may make of `old`: a whole new call, or the old one with a part changed or added."""
    ranks, new_ranks = _places_of_ranks(old), _places_of_ranks(new)
    if new[0] in ("and", "with") or (new[-1] == "kicker" and len(new) == 2):
        yield old + new
        yield from (
            _with_ranks_changed(old, ranks[-1:], [new[at] for at in new_ranks])
            if "kicker" in old or new[0] in old
            else ()
        )
    elif KIND_WORDS & {*new} or _is_counted(new) or len(new_ranks) > max(len(ranks), 2):
        yield new
        if len(new) < len(old) and [*map(_class_of, new)] == [*map(_class_of, old[-len(new) :])]:
            yield old[: -len(new)] + new  # "three kings and two fours, no, two fives"
        if len(ranks) == 1 and not new_ranks and any(family & {*new} and family & {*old} for family in _FAMILIES):
            yield [*new, old[ranks[0]]]  # "pair of kings, no, trips"
    else:
        yield from _with_parts_changed(old, new)


def _with_parts_changed(old: list[str], new: list[str]) -> Iterator[list[str]]:
    """`new` has ranks or a suit, but names no kind of hand."""
    ranks, new_ranks = _places_of_ranks(old), [new[at] for at in _places_of_ranks(new)]
    is_run = bool({"straight", "flush", "royal", "to"} & {*old})
    if suits := [word for word in new if word in SUIT_OF and {"flush", "royal"} & {*old}]:
        old, ranks = [*(word if word not in SUIT_OF else suits[0] for word in old), suits[0]], ranks
    if not new_ranks:
        yield old if suits else new
    elif not ranks or (len(old) == 1 and old[0] in COUNTS):
        yield old + [word for word in new if word != "card"]
        yield new
    elif len(new_ranks) > len(ranks) or ("high" in new and not is_run and "high" not in old):
        yield new
        if is_run or "full" in old:
            yield [word for word in old if word not in RANK_OF] + new
    else:
        yield from _with_ranks_changed(old, ranks, new_ranks)
        is_plural = [{word in RANK_OF_PLURAL for word in words} for words in (new_ranks, [old[at] for at in ranks])]
        if (is_plural[0] != is_plural[1] and (is_run or len(ranks) > 1)) or (
            "high" in new and old[-2:] != old[:2] and not is_run
        ):
            yield new
        if len(new) == 1 and new[0] in COUNTS and _is_counted(old):
            yield [new[0], *old[1:]]  # "three kings, no, four"
        elif len(new) == 1 and new[0] in COUNTS and old[0] in SET_SIZES:
            yield [new[0], *old[1:]]


def _with_ranks_changed(old: list[str], places: list[int], ranks: list[str]) -> Iterator[list[str]]:
    """`ranks` in the place of each stretch of as many of the old ones."""
    for start in range(len(places) - len(ranks) + 1):
        changed = list(old)
        for at, rank in zip(places[start:], ranks, strict=False):
            as_before = plain.PLURALS if old[at] in RANK_OF_PLURAL else plain.SINGULARS
            changed[at] = as_before[RANK_OF[rank]]
        yield changed


def _places_of_ranks(words: list[str]) -> list[int]:
    return [at for at, word in enumerate(words) if word in RANK_OF and not _is_counted(words[at:])]


def _class_of(word: str) -> str:
    return (
        "plural" if word in RANK_OF_PLURAL else "singular" if word in RANK_OF else "suit" if word in SUIT_OF else word
    )
