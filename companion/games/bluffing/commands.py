"""The commands of Poker Menteur and Liar's Poker."""

from typing import Annotated, Literal

from pydantic import Field, PlainValidator, ValidationInfo

from companion.games.commands import Command, Seat
from companion.games.names import Name
from companion.games.records import CardField, Record, read_record
from companion.poker.calls import HAND_SIZE, Call, Kind, check_possible
from companion.poker.cards import ACE, TWO

MOST_ALTERNATIVES = 8


class _CallParts(Record):
    kind: Annotated[int, Field(ge=min(Kind), le=max(Kind))]
    ranks: Annotated[list[Annotated[int, Field(ge=TWO, le=ACE)]], Field(max_length=HAND_SIZE)] = Field(default=[])
    suit: Literal["s", "h", "d", "c"] | None = None


def call_from_parts(given: object) -> Call:
    """Read a call as the picker sends it, like `{"kind": 1, "ranks": [13]}`."""
    parts = read_record(_CallParts, given, "call_parts")
    kind = Kind(parts.kind)
    named, kickers = parts.ranks[: kind.ranks_named], sorted(parts.ranks[kind.ranks_named :], reverse=True)
    call = Call(kind, (*(sorted(named, reverse=True) if kind is Kind.TWO_PAIR else named), *kickers), parts.suit)
    check_possible(call)
    return call


def _to_call(value: object, info: ValidationInfo) -> object:
    if isinstance(value, str) and info.context:
        return info.context(value)
    return value if isinstance(value, Call) else call_from_parts(value)


CallField = Annotated[Call, PlainValidator(_to_call)]


class Challenge(Command):
    seat: Seat
    nuts: bool = False


class ChangeChallenge(Command):
    seat: Seat | None = None
    nuts: bool | None = None


class Withdraw(Command):
    seat: Seat | None = None


class MakeCall(Command):
    type = "call"

    call: CallField
    seat: Seat | None = None
    language: str | None = None
    """Of a call that comes as text, and of the answer."""
    alternatives: Annotated[list[CallField], Field(max_length=MOST_ALTERNATIVES)] = Field(default=[])
    """What else a heard call may have been, likeliest first."""
    heard: Literal["call", "correction"] | None = None
    """Set if it came by ear. Only a correction replaces a call that stands."""


class Show(Command):
    cards: list[CardField]
    partial: bool = False


class Correct(Command):
    """Renames the card `seen`, removes it (no `card`), or adds one that was missed (no `seen`)."""

    seen: str | None = None
    card: CardField | None = None


class CountLeftovers(Command): ...


class Concede(Command):
    seat: Seat


class Lose(Command):
    seat: Seat


class Amend(Command):
    round: int
    loser: Seat | None


class Join(Command):
    name: Name
    seat: Seat | None = None
    after: Seat | None = None
    """Sits on the left of this seat, and moves others along if there is no room."""


class Leave(Command):
    seat: Seat
