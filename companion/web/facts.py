"""The facts that the server states."""

from typing import Literal

from companion.facts import Fact


class BadJoinCode(Fact): ...


class NotJoined(Fact): ...


class WrongCode(Fact): ...


class TooManyGuesses(Fact): ...


class ForeignHost(Fact): ...


class ForeignOrigin(Fact): ...


class NotSentAsJson(Fact): ...


class NotJson(Fact): ...


class OverTheLimit(Fact):
    limit: int
    unit: Literal["kilobytes", "megabytes"]


class RequestFailed(Fact):
    status: int


class NoRecogniser(Fact): ...


class TableHasNoCamera(Fact): ...


class PinsNotMock(Fact): ...


class NotADemo(Fact): ...
