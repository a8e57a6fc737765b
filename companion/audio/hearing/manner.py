"""How a phrase was meant, going by the words around it: as a call, a correction, or no call at all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from companion.games.commands import Manner

from .phrases import listed_in_any
from .small_talk import plain_words

KINDS = (
    "interjections",
    "introductions",
    "holdings",
    "reports",
    "corrections",
    "denials",
    "retractions",
    "confessions",
)
"""The lists of set phrases in hearing.ftl, each under `hearing-KIND`."""
UNKNOWN = "unknown"
LONGEST_OPENING = 5
"""In words. A longer clause is more likely somebody else's remark."""
_STOP = re.compile("[,.?!]")


@dataclass(frozen=True)
class Meant:
    manner: Manner | None
    """None for a hand that is denied, recalled, asked about or confessed."""
    is_plain: bool
    """Whether its clause holds nothing but words that go with a call."""
    is_all: bool
    """Whether that is so of all that was said."""
    may_confess: bool
    """Whether it may be a misheard "sorry, I only have": an apology or an "I have", with strange words before it."""


def how_meant(lead_in: str, phrase: str, ending: str) -> Meant:
    """Judge a phrase by what was said before and after it. Clauses are parted by commas."""
    *earlier, before = (_kinds_in(clause, phrase) for clause in _STOP.split(lead_in))
    after, *later = (_kinds_in(clause, phrase) for clause in _STOP.split(ending))
    own, everywhere = before | after, before.union(after, *earlier, *later)
    # "No way, three kings" and "no, you're lying, three kings" correct nothing.
    opener = next((kinds for kinds in reversed(earlier) if kinds - {"interjections"}), set())
    corrects = any("corrections" in kinds and UNKNOWN not in kinds for kinds in (before, opener))
    is_confession = "confessions" in everywhere or {"corrections", "holdings"} <= everywhere
    manner: Manner | None = "alone"
    if own & {"denials", "retractions"} or is_confession:
        manner = None
    elif corrects:
        manner = "correction"
    elif "reports" in own:
        manner = "report"
    elif own - {"interjections"} or everywhere & {"holdings", "corrections"}:
        manner = "sentence"
    opens_strangely = any(UNKNOWN in kinds for kinds in earlier) and not (corrects or is_shout(lead_in))
    return Meant(
        manner,
        is_plain=UNKNOWN not in own,
        is_all=not everywhere & {UNKNOWN, "denials", "retractions"},
        may_confess=opens_strangely and bool(everywhere & {"holdings", "corrections"}),
    )


def is_objection(transcript: str) -> bool:
    """Whether it takes issue with what was just said, like "no" or "I never said that". A confession does not."""
    first, *rest = (_kinds_in(clause, "") for clause in _STOP.split(transcript))
    everywhere = first.union(*rest)
    opens_with_no = first - {"interjections", "reports"} == {"corrections"}
    return "retractions" in everywhere or (opens_with_no and not everywhere & {"confessions", "holdings", "denials"})


def is_shout(transcript: str) -> bool:
    """Whether one of its clauses is a challenge and nothing else."""
    return any(tuple(plain_words(clause)) in _as_words("hearing-shouts") for clause in _STOP.split(transcript))


def words_carried_over(transcript: str) -> str:
    """Those at its end that bear on what is said after a pause, like "I never said" or "sorry,"."""
    *earlier, last = _STOP.split(transcript)
    opening = [f"{clause}," for clause in earlier[-1:] if _opens_a_sentence(clause)]
    if tuple(plain_words(last)[-1:]) in _as_words("hearing-unfinished") and len(plain_words(last)) <= LONGEST_OPENING:
        return "".join([*opening, last])
    return "".join([*opening, f"{last},"]) if _opens_a_sentence(last) else ""


def _opens_a_sentence(clause: str) -> bool:
    kinds = _kinds_in(clause, "")
    return UNKNOWN not in kinds and bool(kinds & {"corrections", "confessions"})


@cache
def _as_words(key: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(plain_words(words)) for words in listed_in_any(key))


def _kinds_in(clause: str, phrase: str) -> set[str]:
    """The kinds of set phrase that make up a clause, taking the longest each time. A repeat of `phrase` is none."""

    def kinds(words: tuple[str, ...]) -> Iterator[str]:
        while words:
            found = next((words[:length] for length in range(len(words), 0, -1) if words[:length] in known), words[:1])
            yield known.get(found, UNKNOWN)
            words = words[len(found) :]

    known = _set_phrases() | {tuple(plain_words(phrase)): "interjections"}
    return set(kinds(tuple(plain_words(clause))))


@cache
def _set_phrases() -> dict[tuple[str, ...], str]:
    kinds = {words: kind for kind in KINDS for words in _as_words(f"hearing-{kind}")}
    return kinds | dict.fromkeys(_as_words("hearing-chips"), "interjections")
