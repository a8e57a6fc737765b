"""The base of commands, events and house rules, and the reading of them from JSON."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator, ValidationError

from companion.errors import BadInputError
from companion.poker.cards import UNREAD, Card, parse_card

Json = dict[str, Any]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def _to_card(value: object) -> Card:
    return value if isinstance(value, Card) else parse_card(str(value))


def _to_card_or_unread(value: object) -> Card:
    return UNREAD if value == str(UNREAD) else _to_card(value)


CardField = Annotated[Card, PlainValidator(_to_card), PlainSerializer(str)]
CameraCardField = Annotated[Card, PlainValidator(_to_card_or_unread), PlainSerializer(str)]
R = TypeVar("R", bound=Record)


def read_record(kind: type[R], given: object, what: str) -> R:
    """Check decoded JSON against a record type, with one plain sentence for the first fault."""
    if not isinstance(given, Mapping):
        raise BadInputError(f"The {what} must be a JSON object.", "malformed")
    try:
        return kind.model_validate(dict(given), strict=True)
    except ValidationError as error:
        # A misspelt key also makes one missing, and the misspelling is the better clue.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        key = repr(str(fault["loc"][0])[:40]) if fault["loc"] else "a key"
        if fault["type"] == "extra_forbidden":
            message = f"Unknown key {key} in the {what}. It takes: {', '.join(kind.model_fields)}."
        elif fault["type"] == "missing":
            message = f"Missing key {key} in the {what}."
        else:
            message = f"Wrong value for {key} in the {what}: {fault['msg'][0].lower()}{fault['msg'][1:]}."
        raise BadInputError(message, "malformed") from None
