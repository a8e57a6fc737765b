"""What a game comes to, by name and not by seat, for the end-of-night card, the league and exports."""

from pydantic import Field

from companion.facts import Fact
from companion.poker.calls import Call

from .records import Record


class Bid(Record):
    """A call about a known number of cards, whose odds can therefore be told."""

    call: Call
    cards: int
    twos_wild: bool


class RoundReport(Record):
    """A round, or a deal of Mayhem. One that was struck out or misdealt has no loser."""

    number: int
    sequence: int
    """Where it ended in the log, which tells its night."""
    loser: str | None
    reason: Fact
    scores: dict[str, int]
    """For each of its players, once it was over: rounds lost so far, or in Mayhem chips won."""
    caller: str | None = None
    challenger: str | None = None
    call: Fact | None = None
    nuts: bool = False
    true: bool | None = None
    """Whether the call was found true, or the challenge to it given up. None if that is unknown or amended."""
    bid: Bid | None = None


class GameReport(Record):
    game: str
    title: Fact
    players: tuple[str, ...]
    rounds: tuple[RoundReport, ...]
    result: Fact
    winners: tuple[str, ...]
    """Empty for a bluffing game that was not played to its end."""
    chips: dict[str, int] = Field(default={})
    debt: Fact | None = None
