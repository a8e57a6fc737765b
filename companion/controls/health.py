"""Noticing a button that is stuck down, or whose lead chatters. Pure: the caller gives the time."""

from collections import deque
from typing import Literal

STUCK_SECONDS = 15.0
CHATTER_PRESSES, CHATTER_SECONDS = 10, 2.0
"""Quicker than any finger on a referee's button."""
QUIET_SECONDS = 5.0


class Health:
    def __init__(self) -> None:
        self.down_since: float | None = None
        self._presses: deque[float] = deque(maxlen=CHATTER_PRESSES)
        self._ignored_until = 0.0

    def note(self, down: bool, now: float) -> None:
        self.down_since = now if down else None
        if down:
            self._presses.append(now)
            is_burst = len(self._presses) == CHATTER_PRESSES and now - self._presses[0] < CHATTER_SECONDS
            if is_burst or now < self._ignored_until:
                self._ignored_until = now + QUIET_SECONDS

    def fault(self, now: float) -> Literal["chatters", "stuck"] | None:
        if now < self._ignored_until:
            return "chatters"
        return "stuck" if self.held_for(now) >= STUCK_SECONDS else None

    def held_for(self, now: float) -> float:
        return 0 if self.down_since is None else now - self.down_since

    def may_change(self, now: float) -> bool:
        """Whether time alone could change `fault`."""
        return now < self._ignored_until or (self.down_since is not None and self.held_for(now) < STUCK_SECONDS)
