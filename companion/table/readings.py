"""What vision hands to the table."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from companion.errors import BadInputError
from companion.games.records import Record
from companion.games.sight import Lying
from companion.poker.cards import Card

Source = Literal["camera", "photo"]
Part = Literal["corner", "face"]
Share = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Example:
    """A PNG of one corner index, or of a whole card."""

    part: Part
    picture: bytes


@dataclass(frozen=True)
class Lesson:
    """An example with its card. Pictures are kept, not a model's idea of them, so that lessons outlive models."""

    card: Card
    part: Part
    picture: bytes


@dataclass(frozen=True)
class Sighting:
    """One physical card in one picture. `alternatives` are as in `SeenCard`."""

    place: Lying
    sure: bool
    alternatives: tuple[Card | None, ...] = ()
    picture: bytes | None = None
    """A JPEG of it, for people."""
    example: Example | None = None

    @property
    def card(self) -> Card:
        return self.place.card

    def may_be(self, other: "Sighting") -> bool:
        return other.card in (self.card, *self.alternatives) or self.card in other.alternatives


@dataclass(frozen=True)
class Reading:
    """The cards lying still in one picture."""

    reveal_id: int
    source: Source
    cards: tuple[Sighting, ...]
    all_still: bool = True


class Area(Record):
    """The part of the camera's picture in which cards count, in shares of its width and height."""

    left: Share
    top: Share
    right: Share
    bottom: Share

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if min(self.right - self.left, self.bottom - self.top) < 0.1:
            raise BadInputError("The area must be at least a tenth of the picture each way.", "malformed")
        return self
