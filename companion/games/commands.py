"""Everything that a phone, a button or a script can ask of the table."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from companion.errors import BadInputError

from .records import CardField, Record, read_record

LONGEST_NAME = 40


def _tidy_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    categories = {unicodedata.category(character) for character in name}
    if len(name) > LONGEST_NAME or categories <= {"Cf", "Zs"} or categories & {"Cc", "Cs"}:
        raise BadInputError(f"A name is 1 to {LONGEST_NAME} printable characters.", "bad_name")
    return name


Name = Annotated[str, AfterValidator(_tidy_name)]
Seat = Annotated[int, Field(ge=1)]
Column = Annotated[int, Field(ge=1, le=5)]
Offence = Literal["overdraw", "peek", "uncovered", "exposed"]


def check_names_differ(names: list[str]) -> None:
    if len({name.casefold() for name in names}) < len(names):
        raise BadInputError("Two players have the same name. Add an initial to one.", "name_taken")


class Command(Record):
    id: Annotated[str, Field(min_length=1, max_length=200)] | int | None = None
    version: int | None = None


class NewGame(Command):
    game: str
    players: list[Name]
    dealer: Seat | None = None
    rules: dict[str, Any] | None = None
    night: Annotated[str, Field(pattern=r"^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$")] | None = None
    """The evening's date. Phones give it, since a Pi with no internet may not know."""


class Undo(Command):
    pass


class Challenge(Command):
    seat: Seat
    nuts: bool = False


class ChangeChallenge(Command):
    seat: Seat | None = None
    nuts: bool | None = None


class Withdraw(Command):
    seat: Seat | None = None


class MakeCall(Command):
    call: str
    seat: Seat | None = None


class Show(Command):
    cards: list[CardField]


class Correct(Command):
    """Rename the card `seen`, remove it (no `card`), or add one that was missed (no `seen`)."""

    seen: str | None = None
    card: CardField | None = None


class Answer(Command):
    """Say which card a question is about; null for one that is not a card."""

    card: CardField | None
    seen: str | None = None


class CountLeftovers(Command):
    pass


class Concede(Command):
    seat: Seat


class Confirm(Command):
    loser: Seat | None = None


class Misdeal(Command):
    pass


class Amend(Command):
    round: int
    loser: Seat | None


class Join(Command):
    name: Name
    seat: Seat | None = None


class Leave(Command):
    seat: Seat


class CardToBeat(Command):
    card: CardField
    dealer: Seat | None = None


class Flip(Command):
    seat: Seat
    column: Column
    card: CardField


class Buy(Command):
    seat: Seat
    column: Column
    card: CardField
    exposed: Annotated[int, Field(ge=1, le=5)] = 1


class Check(Command):
    seat: Seat


class Match(Command):
    seat: Seat


class Fold(Command):
    seat: Seat


class Bet(Command):
    seat: Seat
    amount: Annotated[int, Field(ge=1)]


class Fine(Command):
    seat: Seat
    offence: Offence


class Waive(Command):
    pass


class Settle(Command):
    pass


class CorrectCard(Command):
    """With no seat and column, it is the card to beat."""

    card: CardField
    seat: Seat | None = None
    column: Column | None = None


class MarkBought(Command):
    seat: Seat
    column: Column
    bought: bool


class CountStack(Command):
    column: Column
    count: Annotated[int, Field(ge=0, le=5)]


class ChooseDealer(Command):
    seat: Seat


class SwapSides(Command):
    pass


COMMANDS: dict[str, type[Command]] = {
    "new_game": NewGame,
    "challenge": Challenge,
    "change_challenge": ChangeChallenge,
    "withdraw": Withdraw,
    "call": MakeCall,
    "show": Show,
    "correct": Correct,
    "answer": Answer,
    "count_leftovers": CountLeftovers,
    "concede": Concede,
    "confirm": Confirm,
    "misdeal": Misdeal,
    "amend": Amend,
    "join": Join,
    "leave": Leave,
    "undo": Undo,
    "card_to_beat": CardToBeat,
    "flip": Flip,
    "buy": Buy,
    "check": Check,
    "match": Match,
    "fold": Fold,
    "bet": Bet,
    "fine": Fine,
    "waive": Waive,
    "settle": Settle,
    "correct_card": CorrectCard,
    "mark_bought": MarkBought,
    "count_stack": CountStack,
    "choose_dealer": ChooseDealer,
    "swap_sides": SwapSides,
}


def read_command(given: object) -> Command:
    """A command from decoded JSON."""
    if not isinstance(given, dict):
        raise BadInputError("A command must be a JSON object.", "malformed")
    name = given.get("type")
    if not isinstance(name, str) or name not in COMMANDS:
        raise BadInputError(f"A command's type must be one of: {', '.join(COMMANDS)}.", "unknown_command")
    return read_record(COMMANDS[name], {key: value for key, value in given.items() if key != "type"}, f"{name} command")
