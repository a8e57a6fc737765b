"""The base of commands, events, house rules and views, and the reading of them from JSON."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator, ValidationError

from companion.errors import BadInputError
from companion.facts import Fact
from companion.poker.cards import UNREAD, Card, parse_card

from . import facts

Json = dict[str, Any]


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, json_schema_serialization_defaults_required=True
    )


def _to_card(value: object) -> Card:
    return value if isinstance(value, Card) else parse_card(str(value))


def _to_card_or_unread(value: object) -> Card:
    return UNREAD if value == str(UNREAD) else _to_card(value)


CardField = Annotated[Card, PlainValidator(_to_card), PlainSerializer(str, return_type=str)]
CameraCardField = Annotated[Card, PlainValidator(_to_card_or_unread), PlainSerializer(str, return_type=str)]
R = TypeVar("R", bound=Record)


def read_record(kind: type[R], given: object, what: str, context: object = None) -> R:
    """Check decoded JSON against a record type, and refuse it for its first fault."""
    if not isinstance(given, Mapping):
        raise BadInputError(facts.NotAnObject(what), "malformed")
    try:
        return kind.model_validate(dict(given), strict=True, context=context)
    except ValidationError as error:
        # A misspelt key also makes one missing, and the misspelling is the better clue.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        key = repr(str(fault["loc"][0])[:40]) if fault["loc"] else "?"
        reason: Fact = facts.WrongValue(key, what, fault["msg"][0].lower() + fault["msg"][1:])
        if fault["type"] == "extra_forbidden":
            reason = facts.UnknownKey(key, what, ", ".join(kind.model_fields))
        elif fault["type"] == "missing":
            reason = facts.MissingKey(key, what)
        raise BadInputError(reason, "malformed") from None
