"""What the table needs from a game."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from companion.poker.cards import Card

from .commands import Command, NewGame
from .records import Json, Record
from .report import GameReport
from .sight import Lying, Sight

Button = int | Literal["table"]


@dataclass(frozen=True)
class Context:
    sequence: int
    """The number that the command will have in the log."""
    sight: Sight
    draw: Callable[[int], int]
    """A random whole number below its argument."""
    left_on_table: tuple[Lying, ...] = ()
    """By the last reveal, for a new game to take over."""


@dataclass(frozen=True)
class Decision:
    events: Sequence[Record]
    summary: str
    """What was done, in words that fit after "Undo:"."""
    announce: bool = False
    corrects_camera: bool = False
    teaches: tuple[str, Card] | None = None
    """A seen card's id, and what a person says that it is."""


@dataclass(frozen=True)
class Meanings:
    """What a button would do if it went down now."""

    tap: Command | None = None
    hold: Command | None = None
    double: Command | None = None


@dataclass(frozen=True)
class GridWatch:
    """Asks the camera to follow a grid, which it finds by this card if the deal has begun."""

    card_to_beat: Card | None


class Game(Protocol):
    """A game in progress. It never changes: `apply` returns the next one."""

    @property
    def reveal_id(self) -> int | None:
        """Set while cards are meant to be public, and different for each such time."""

    @property
    def grid_watch(self) -> GridWatch | None: ...

    @property
    def moment(self) -> Hashable:
        """Changes whenever a seat button's meaning may have."""

    @property
    def left_on_table(self) -> tuple[Lying, ...]: ...

    def decide(self, command: Command, context: Context) -> Decision: ...

    def settle(self, context: Context) -> Decision | None:
        """The verdict or move, if what has been seen decides one beyond doubt."""

    def apply(self, event: Record) -> "Game": ...

    def meanings(self, button: Button, sight: Sight) -> Meanings: ...

    def view(self, sight: Sight) -> Json: ...

    def history(self) -> list[Json]:
        """Every round. The view has only the latest."""

    def report(self) -> GameReport: ...


class Rulebook(Protocol):
    """One kind of game."""

    def open(self, command: NewGame, context: Context) -> Decision: ...

    def begin(self, first_event: Record) -> Game: ...

    def read_event(self, stored: Json) -> Record: ...

    def describe(self) -> Json:
        """Its title, number of seats and default house rules, for the new-game screen."""
