"""What a game comes to, by name and not by seat, for the end-of-night card, the league and exports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RoundReport:
    """A round, or a deal of Mayhem. One that was struck out or misdealt has no loser."""

    number: int
    loser: str | None
    reason: str
    scores: dict[str, int]
    """For each of its players, once it was over: rounds lost so far, or in Mayhem chips won."""
    caller: str | None = None
    challenger: str | None = None
    call: str | None = None
    nuts: bool = False


@dataclass(frozen=True)
class GameReport:
    game: str
    title: str
    players: tuple[str, ...]
    rounds: tuple[RoundReport, ...]
    result: str
    winners: tuple[str, ...]
    """Empty for a bluffing game that was not played to its end."""
    debt: str | None = None
