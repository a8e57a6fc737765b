"""Server-sent events. Each stream holds a thread, so their number is capped."""

import json
import threading
import time
from collections.abc import Callable, Iterator

from companion.language import Language
from companion.table.broadcast import Broadcast, Edition

MOST_STREAMS = 64
HEARTBEAT_SECONDS = 10


class Streams:
    def __init__(self, broadcast: Broadcast) -> None:
        self._broadcast = broadcast
        self._lock = threading.Lock()
        self._open: list[object] = []
        self._texts: dict[str, tuple[int, str]] = {}

    def follow(self, language: Language, has_left: Callable[[], bool]) -> Iterator[str]:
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
                    yield f"data: {self._text(edition, language)}\n\n"
        finally:
            with self._lock:
                self._open = [other for other in self._open if other is not ticket]

    def _text(self, edition: Edition, language: Language) -> str:
        """The view as JSON, encoded once for all the phones in each language."""
        with self._lock:
            number, text = self._texts.get(language.code, (-1, ""))
            if number != edition.number:
                text = json.dumps(edition.view.as_json(language.say), separators=(",", ":"))
                self._texts[language.code] = edition.number, text
            return text
