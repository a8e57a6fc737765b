"""What the players agree beforehand, in whole chips."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from companion.games.records import Record

NAME = "mayhem"
SEATS, COLUMNS, STACK_SIZE = (1, 2), (1, 2, 3, 4, 5), 5
USUAL_FINE = 2
Chips = Annotated[int, Field(ge=0, le=1_000_000)]
Offence = Literal["overdraw", "peek", "uncovered", "exposed", "false_claim"]
OFFENCES: tuple[Offence, ...] = get_args(Offence)


class MayhemRules(Record):
    ante: Chips = 1
    card_price: Chips = 1
    max_bet: Chips = 10
    button_bet: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    fine: Chips | dict[Offence, Chips] = USUAL_FINE
    chip_value: Annotated[float, Field(gt=0, le=1e6)] | None = None
    next_dealer: Literal["alternate", "winner", "pick"] = "alternate"
    silent: bool = False

    def fine_for(self, offence: Offence) -> int:
        return self.fine if isinstance(self.fine, int) else self.fine.get(offence, USUAL_FINE)


def other(seat: int) -> int:
    return 3 - seat
