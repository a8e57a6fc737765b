"""An argument to settle with no game in play, and its answer."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.facts import Fact
from companion.poker.calls import Call

from .records import CardField, Json, Record

CallReader = Callable[[str, Callable[[Call], None]], Call]
"""Reads a call from text, given the check that the house rules make on calls."""


class Argument(Record):
    game: str
    language: str | None = None
    rules: Json | None = None
    call: str | None = None
    over: str | None = None
    cards: list[CardField] | None = None
    hands: list[list[CardField]] | None = None


@dataclass(frozen=True)
class Judgement:
    answer: Json
    """For programs."""
    reason: Fact
