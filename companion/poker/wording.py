"""Calls and cards in the table's words. Whatever is written here, `parse_call` reads back."""

from collections.abc import Sequence

from .calls import Call, Kind
from .cards import ACE, RANKS

RANK_NAMES = dict(
    zip(
        RANKS,
        ("ace", "king", "queen", "jack", "ten", "nine", "eight", "seven", "six", "five", "four", "three", "two"),
        strict=True,
    )
)
SUIT_NAMES = {"s": "spade", "h": "heart", "d": "diamond", "c": "club"}

# For each kind: with one rank named, and with two.
_PATTERNS = {
    Kind.HIGH_CARD: ("{rank} high",),
    Kind.PAIR: ("pair of {0}",),
    Kind.TWO_PAIR: ("{0} up", "two pair, {0} and {1}"),
    Kind.THREE_OF_A_KIND: ("three {0}",),
    Kind.STRAIGHT: ("straight, {rank} high",),
    Kind.FLUSH: ("flush, {rank} high",),
    Kind.FULL_HOUSE: ("{0} full", "{0} full of {1}"),
    Kind.FOUR_OF_A_KIND: ("four {0}",),
    Kind.STRAIGHT_FLUSH: ("straight flush, {rank} high",),
    Kind.FIVE_OF_A_KIND: ("five {0}",),
}


def plural(rank: int) -> str:
    return "sixes" if rank == 6 else RANK_NAMES[rank] + "s"


def with_article(rank: int) -> str:
    return ("an " if rank in (ACE, 8) else "a ") + RANK_NAMES[rank]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def say_call(call: Call) -> str:
    """
    >>> say_call(Call(Kind.PAIR, (13, 14, 9)))
    'pair of kings with ace and nine'
    >>> say_call(Call(Kind.FLUSH, (11,), "s"))
    'spade flush, jack high'
    """
    named = call.ranks[: call.kind.ranks_named]
    if not named:
        words = "a pair" if call.kind is Kind.PAIR else call.kind.name.lower().replace("_", " ")
    elif (call.kind, named) == (Kind.STRAIGHT_FLUSH, (ACE,)):
        words = "royal flush"
    else:
        words = _PATTERNS[call.kind][len(named) - 1].format(*map(plural, named), rank=RANK_NAMES[named[0]])
    if call.suit:
        words = f"{SUIT_NAMES[call.suit]} {words}"
    return f"{words} with {listed([RANK_NAMES[rank] for rank in call.kickers])}" if call.kickers else words
