"""Why some text is not read as a call."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from companion.errors import BadInputError
from companion.facts import Fact
from companion.poker.calls import Call, Kind

Source = TypeVar("Source")


class UnclearCallError(BadInputError):
    """The text is no call for certain, but may mean one of `readings`."""

    def __init__(self, fact: Fact, code: str, readings: tuple[Call, ...]) -> None:
        super().__init__(fact, code)
        self.readings = readings


def unreadable(fact: Fact, readings: Iterable[Call] = ()) -> BadInputError:
    return refusal(fact, "unreadable_call", readings)


def impossible(fact: Fact, readings: Iterable[Call] = ()) -> BadInputError:
    return refusal(fact, "impossible_call", readings)


def ambiguous(fact: Fact, readings: Iterable[Call] = ()) -> BadInputError:
    return refusal(fact, "ambiguous_call", readings)


def refusal(fact: Fact, code: str, readings: Iterable[Call]) -> BadInputError:
    readings = tuple(dict.fromkeys(readings))
    return UnclearCallError(fact, code, readings) if readings else BadInputError(fact, code)


def in_doubt(readings: Iterable[Call]) -> BadInputError:
    first, *others = dict.fromkeys(readings)
    return ambiguous(SaidInDoubt(first, next(iter(others), None)), [first, *others])


def only_reading(read: Callable[[Source], Call], sources: Iterable[Source]) -> Call:
    """The one call that all the readable sources agree on. If none is readable, the first one's refusal is raised."""
    calls, refusals = _try_each(read, sources)
    unclear = [error for error in refusals if isinstance(error, UnclearCallError)]
    offered = {reading: None for error in unclear for reading in error.readings}
    if len({*calls, *offered}) > 1 and (calls or len(unclear[0].readings) < len(offered)):
        raise in_doubt([*calls, *offered])
    if not calls:
        raise (unclear or refusals)[0]
    return calls[0]


def every_reading(read: Callable[[Source], Call], sources: Iterable[Source]) -> list[Call]:
    """Whatever any of the sources may mean."""
    calls, refusals = _try_each(read, sources)
    return calls + [reading for error in refusals if isinstance(error, UnclearCallError) for reading in error.readings]


def _try_each(read: Callable[[Source], Call], sources: Iterable[Source]) -> tuple[list[Call], list[BadInputError]]:
    calls, refusals = [], []
    for source in sources:
        try:
            calls.append(read(source))
        except BadInputError as error:
            refusals.append(error)
    return calls, refusals


class SaidInDoubt(Fact):
    first: Call
    second: Call | None


class SaidTooLong(Fact):
    most: int


class SaidUnknownWord(Fact):
    word: str


class SaidNearWord(Fact):
    word: str
    near: str


class SaidWildCard(Fact): ...


class SaidNoHand(Fact): ...


class SaidCountAlone(Fact): ...


class SaidUpAlone(Fact): ...


class SaidRunWithoutStraight(Fact): ...


class SaidTwoSuits(Fact): ...


class SaidThreePairs(Fact): ...


class SaidSixOfAKind(Fact): ...


class SaidSixCards(Fact): ...


class SaidTwoHands(Fact): ...


class SaidKickerAfterRun(Fact): ...


class SaidKickerAfterFive(Fact):
    kind: Kind


class SaidLowRoyal(Fact): ...


class SaidFlushRanks(Fact): ...


class SaidBrokenRun(Fact): ...


class SaidLowerPairUp(Fact): ...


class SaidNumberTwice(Fact):
    number: int


class SaidTwoKinds(Fact): ...


class SaidSuitedStraight(Fact): ...


class SaidOver(Fact): ...


class SaidKickerBeforePairs(Fact): ...


class SaidKickerBeforeRank(Fact):
    kind: Kind


class SaidLesserSetFirst(Fact):
    kind: Kind
