"""Giving up on a camera that hangs. A stuck driver call cannot be interrupted, so its thread is left behind."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from companion.errors import DeviceError
from companion.vision.pictures import Picture

from .sources import FrameSource, Opener

OPEN_SECONDS, GRAB_SECONDS = 20.0, 5.0
MOST_LEFT_BEHIND = 4
T = TypeVar("T")


class TimeoutOpener:
    def __init__(self, opener: Opener) -> None:
        self._opener = opener
        self._threads: list[threading.Thread] = []

    def __call__(self) -> FrameSource:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        if len(self._threads) >= MOST_LEFT_BEHIND:
            raise DeviceError("The camera keeps hanging. Unplug it and plug it in again, or restart the Pi.", "camera")
        source = _TimeoutSource()
        self._threads.append(source.thread)
        source.open(self._opener)
        return source


class _TimeoutSource:
    def __init__(self) -> None:
        self.name = ""
        self._source: FrameSource | None = None
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self.thread = threading.Thread(target=self._work, name="camera driver", daemon=True)
        self.thread.start()

    def open(self, opener: Opener) -> None:
        def open_and_keep() -> str:
            self._source = opener()
            return self._source.name

        try:
            self.name = self._do(open_and_keep, OPEN_SECONDS)
        except Exception:
            self.close()
            raise

    def grab(self) -> Picture:
        assert self._source is not None
        return self._do(self._source.grab, GRAB_SECONDS)

    def close(self) -> None:
        """If a call is stuck, the camera is closed whenever that returns."""
        self._jobs.put((lambda: self._source.close() if self._source else None, Future()))
        self._jobs.put(None)
        self.thread.join(timeout=GRAB_SECONDS / 5)

    def _do(self, job: Callable[[], T], seconds: float) -> T:
        outcome: Future[T] = Future()
        self._jobs.put((job, outcome))
        try:
            return outcome.result(seconds)
        except TimeoutError:
            raise DeviceError("The camera has stopped answering. Check its lead.", "camera") from None

    def _work(self) -> None:
        for job, outcome in iter(self._jobs.get, None):
            try:
                outcome.set_result(job())
            except Exception as error:  # noqa: BLE001 - raised again in the thread that asked
                outcome.set_exception(error)
