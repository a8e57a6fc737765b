"""Server-sent events. Each stream holds a thread, so their number is capped."""

import threading
import time
from collections.abc import Callable, Iterator

from companion.table.broadcast import Broadcast

MOST_STREAMS = 64
HEARTBEAT_SECONDS = 10


class Streams:
    def __init__(self, broadcast: Broadcast) -> None:
        self._broadcast = broadcast
        self._lock = threading.Lock()
        self._open: list[object] = []

    def follow(self, has_left: Callable[[], bool]) -> Iterator[str]:
        """The view at once, on each change, and again as a heartbeat. The oldest stream makes way for a new one."""
        ticket = object()
        with self._lock:
            is_full = len(self._open) >= MOST_STREAMS
            self._open = [*self._open[1 - MOST_STREAMS :], ticket]
        if is_full:
            self._broadcast.nudge()
        seen, sent_at = -1, 0.0
        try:
            while ticket in self._open and not self._broadcast.closed and not has_left():
                edition = self._broadcast.wait(seen, timeout=sent_at + HEARTBEAT_SECONDS - time.monotonic())
                if has_left():
                    break
                if edition.number != seen or time.monotonic() >= sent_at + HEARTBEAT_SECONDS:
                    seen, sent_at = edition.number, time.monotonic()
                    yield f"data: {edition.text}\n\n"
        finally:
            with self._lock:
                self._open = [other for other in self._open if other is not ticket]
