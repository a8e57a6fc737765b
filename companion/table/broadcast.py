"""The latest view, for any number of listeners. Nothing is queued, so a slow one only skips views."""

import json
import threading
from dataclasses import dataclass

from companion.games.records import Json


@dataclass(frozen=True)
class Edition:
    number: int
    view: Json
    text: str
    """The view as JSON, encoded once for all phones."""


class Broadcast:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self.latest = Edition(0, {}, "{}")
        self.closed = False

    def publish(self, view: Json) -> None:
        with self._changed:
            if view != self.latest.view:
                self.latest = Edition(self.latest.number + 1, view, json.dumps(view, separators=(",", ":")))
                self._changed.notify_all()

    def wait(self, seen: int, timeout: float | None) -> Edition:
        """The latest edition, as soon as it is not number `seen`, time is up, or `nudge` is called."""
        with self._changed:
            if self.latest.number == seen and not self.closed:
                self._changed.wait(timeout)
            return self.latest

    def nudge(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()
