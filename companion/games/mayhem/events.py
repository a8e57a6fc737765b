"""What the log keeps of Mayhem. A stored format: add fields only with defaults, and never rename or remove one."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from companion.games.records import CameraCardField, CardField, Json, Record

from .rules import Offence


class Started(Record):
    type: Literal["started"] = "started"
    sequence: int
    players: tuple[str, str]
    dealer: int
    rules: Json


class DealerChosen(Record):
    type: Literal["dealer_chosen"] = "dealer_chosen"
    seat: int


class DealBegun(Record):
    type: Literal["deal_begun"] = "deal_begun"
    card_to_beat: CardField
    dealer: int
    ante: int


class Turn(Record):
    """Whose move it is: to `draw`, to `open` with a check or a bet, or to `answer` a bet."""

    type: Literal["turn"] = "turn"
    seat: int
    to: Literal["draw", "open", "answer"]
    drew_past: bool = False
    """The leader drew again before speaking, so even a silent referee has nothing left to hide."""


class Drew(Record):
    type: Literal["drew"] = "drew"
    seat: int
    column: int
    card: CardField
    taken: int
    """Cards that left the centre stack: none for a flip."""
    price: int


class Wagered(Record):
    type: Literal["wagered"] = "wagered"
    sequence: int
    seat: int
    action: Literal["check", "bet", "raise", "match"]
    matched: int = 0
    added: int = 0

    @property
    def is_claim(self) -> bool:
        """Whether only the leader may make it."""
        return self.action in ("check", "bet")


class ClaimVoided(Record):
    """A correction has shown that the last check or bet was made without the lead."""

    type: Literal["claim_voided"] = "claim_voided"
    seat: int
    returned: int
    card_is_dead: bool


class Relabelled(Record):
    """A showing card was another card, or was bought and not flipped, or the reverse. No seat: the card to beat."""

    type: Literal["relabelled"] = "relabelled"
    seat: int | None = None
    column: int | None = None
    card: CardField
    taken: int = 0
    price: int = 0


class StackCounted(Record):
    type: Literal["stack_counted"] = "stack_counted"
    column: int
    count: int


class Overruled(Record):
    """The camera reads `card` at that place, and a person has said otherwise. No seat: beside the grid."""

    type: Literal["overruled"] = "overruled"
    seat: int | None = None
    column: int | None = None
    card: CameraCardField


class Named(Record):
    """The new card that the camera reads there as `seen` is `card`. It is not known yet if it was bought."""

    type: Literal["named"] = "named"
    seat: int
    column: int
    seen: CameraCardField
    card: CardField


class SidesKnown(Record):
    type: Literal["sides_known"] = "sides_known"
    first_row_seat: int


class FineProposed(Record):
    type: Literal["fine_proposed"] = "fine_proposed"
    seat: int
    offence: Offence
    cause: Literal["past_lead", "out_of_turn", "exposed", "came_out", "showing", "false_claim"] | None = None
    number: int = 0
    """How many cards were exposed, or the column of a dead card."""
    why: str | None = Field(default=None, exclude=True)
    """Format 1 has this English sentence in place of a cause."""
    draw: int | None = None
    """Which of the deal's draws it is for, from 0, if that is not the one just made."""
    dead_card: CardField | None = None
    """Never shown. It stops the same sight being fined twice."""


class FineSettled(Record):
    type: Literal["fine_settled"] = "fine_settled"
    seat: int
    offence: Offence
    paid: int
    waived: bool = False


class FineWithdrawn(Record):
    type: Literal["fine_withdrawn"] = "fine_withdrawn"
    seat: int
    offence: Offence
    draw: int
    refund: int


class DealEnded(Record):
    type: Literal["deal_ended"] = "deal_ended"
    sequence: int
    winner: int | None
    """None for a misdeal."""
    next_dealer: int | None
    folded: bool = False
    reason: str | None = Field(default=None, exclude=True)
    """Format 1 has this English sentence in place of `folded`."""


class SeatsSwapped(Record):
    type: Literal["seats_swapped"] = "seats_swapped"


class Renamed(Record):
    type: Literal["renamed"] = "renamed"
    seat: int
    name: str


class SettledUp(Record):
    type: Literal["settled_up"] = "settled_up"
    balances: dict[int, int]


Event = (
    Started
    | DealerChosen
    | DealBegun
    | Turn
    | Drew
    | Wagered
    | ClaimVoided
    | Relabelled
    | StackCounted
    | Overruled
    | Named
    | SidesKnown
    | FineProposed
    | FineSettled
    | FineWithdrawn
    | DealEnded
    | SeatsSwapped
    | Renamed
    | SettledUp
)
EVENTS: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])
