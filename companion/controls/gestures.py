"""Telling a tap from a hold. Pure: the caller gives the time."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

HOLD_SECONDS = 0.8
DOUBLE_SECONDS = 0.35
Gesture = Literal["tap", "hold"]
Meaning = TypeVar("Meaning")


@dataclass(frozen=True)
class _Down(Generic[Meaning]):
    since: float
    meaning: Meaning


class Gestures(Generic[Meaning]):
    """One button. A tap counts on release and a hold as soon as it is long enough.

    The second half of a double tap is dropped, or an eager challenge would withdraw itself.
    """

    def __init__(self) -> None:
        self._down: _Down[Meaning] | None = None
        self._released_at = -DOUBLE_SECONDS

    @property
    def is_waiting(self) -> bool:
        return self._down is not None

    def press(self, now: float, meaning: Meaning) -> None:
        """`meaning` is handed back with the gesture, however the game has moved on by then."""
        if now - self._released_at >= DOUBLE_SECONDS:
            self._down = _Down(now, meaning)

    def release(self, now: float) -> tuple[Gesture, Meaning] | None:
        held, down = self.tick(now), self._down
        self._down, self._released_at = None, now
        return ("tap", down.meaning) if down else held

    def tick(self, now: float) -> tuple[Gesture, Meaning] | None:
        down = self._down
        if down is None or now - down.since < HOLD_SECONDS:
            return None
        self._down = None
        return "hold", down.meaning
