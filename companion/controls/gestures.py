"""Telling taps, double taps and holds apart. Pure: the caller gives the time."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

HOLD_SECONDS = 0.8
DOUBLE_SECONDS = 0.35
LONG_SECONDS = 5.0
Gesture = Literal["tap", "double", "hold", "long"]
Meaning = TypeVar("Meaning")


@dataclass(frozen=True)
class _Press(Generic[Meaning]):
    since: float
    meaning: Meaning
    may_double: bool


class Gestures(Generic[Meaning]):
    """One button. A hold counts as soon as it is long enough, and a tap on release.

    Where a double tap has a meaning, a tap waits to see if it is one. Where it has none, its second half is dropped,
    or an eager challenge would withdraw itself. A button that also has a long hold can tell the two only on release.
    """

    def __init__(self, has_long_hold: bool = False) -> None:
        self._has_long_hold = has_long_hold
        self._down: _Press[Meaning] | None = None
        self._tapped: _Press[Meaning] | None = None
        self._released_at = -DOUBLE_SECONDS

    @property
    def is_waiting(self) -> bool:
        return bool(self._down or self._tapped)

    def forget(self) -> None:
        self._down = self._tapped = None

    def press(self, now: float, meaning: Meaning, may_double: bool) -> tuple[Gesture, Meaning] | None:
        """`meaning` is handed back with the gesture, however the game has moved on by then."""
        overdue, first = self.tick(now), self._tapped
        if now - self._released_at >= DOUBLE_SECONDS:
            self._down = _Press(now, meaning, may_double)
        self._tapped = None
        return ("double", first.meaning) if first else overdue

    def release(self, now: float) -> tuple[Gesture, Meaning] | None:
        held, down = self.tick(now), self._down
        self._down, self._released_at = None, now
        if down and self._has_long_hold and now - down.since >= HOLD_SECONDS:
            return "long" if now - down.since >= LONG_SECONDS else "hold", down.meaning
        if down and down.may_double:
            self._tapped = down
            return None
        return ("tap", down.meaning) if down else held

    def tick(self, now: float) -> tuple[Gesture, Meaning] | None:
        down, tapped = self._down, self._tapped
        if tapped and now - self._released_at >= DOUBLE_SECONDS:
            self._tapped = None
            return "tap", tapped.meaning
        if down and not self._has_long_hold and now - down.since >= HOLD_SECONDS:
            self._down = None
            return "hold", down.meaning
        return None
