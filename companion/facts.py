"""The base of every fact: something to tell people, held as data until `language` words it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, dataclass_transform, get_type_hints

from pydantic import TypeAdapter
from pydantic_core import CoreSchema, core_schema

FACTS: dict[str, type["Fact"]] = {}
"""Every kind of fact that has been defined, by its key."""


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Fact:
    """Each subclass is a frozen dataclass, worded by the message named after it: `NotHigher` by `not-higher`.

    In a pydantic model a fact is dumped as data, which is how the log stores it. If the dump is given a function as
    its context, the fact is dumped as the words which that function gives.
    """

    key: ClassVar[str]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        cls.key = re.sub("(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
        if FACTS.setdefault(cls.key, cls).__module__ != cls.__module__:
            raise TypeError(f"{cls.__name__} is already a fact in {FACTS[cls.key].__module__}")

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        dump = core_schema.plain_serializer_function_ser_schema(
            lambda fact, info: info.context(fact) if info.context else dump_fact(fact), info_arg=True
        )
        return core_schema.no_info_plain_validator_function(load_fact, serialization=dump)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, str]:
        return {"type": "string"}


Say = Callable[[Fact], str]


class Verbatim(Fact):
    """Text that cannot be translated, such as a sentence that format 1 stored."""

    text: str


class Together(Fact):
    """Several sentences, one after another."""

    facts: tuple[Fact, ...]


def dump_fact(fact: Fact) -> dict[str, Any]:
    """A fact as JSON data. Once a kind of fact has been stored, its name and fields are part of the format."""
    adapters = _adapters(fact.key).items()
    return {"fact": fact.key} | {name: field.dump_python(getattr(fact, name), mode="json") for name, field in adapters}


def load_fact(stored: Any) -> Fact:
    """The fact that `dump_fact` stored. Where format 1 has a sentence instead, that is kept as it is."""
    if isinstance(stored, Fact):
        return stored
    if isinstance(stored, str):
        return Verbatim(stored)
    adapters = _adapters(stored["fact"])
    values = {name: adapters[name].validate_python(value) for name, value in stored.items() if name != "fact"}
    return FACTS[stored["fact"]](**values)


@cache
def _adapters(key: str) -> dict[str, TypeAdapter[Any]]:
    hints = get_type_hints(FACTS[key])
    return {field.name: TypeAdapter(hints[field.name]) for field in fields(FACTS[key])}
