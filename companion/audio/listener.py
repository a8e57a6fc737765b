"""The microphone's thread. It opens the device only while something is listened for, and the lights say so first."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from companion.errors import DeviceError, NotNowError
from companion.facts import Fact
from companion.table.table import Table

from .alsa import HANG_SECONDS
from .announcer import Announcer
from .devices import Microphone, report_trouble
from .model import SpeechModel
from .recordings import Sound

RETRY_SECONDS = 2.0
logger = logging.getLogger(__name__)


class HearingThrough(Fact):
    name: str


class HearingFailed(Fact): ...


class Listener:
    def __init__(
        self,
        table: Table,
        microphone: Microphone,
        model: SpeechModel,
        announcer: Announcer,
        is_wanted: Callable[[], bool],
        take: Callable[[Sequence[Sound]], object],
    ) -> None:
        self._table, self.microphone, self._model, self._announcer = table, microphone, model, announcer
        self._is_wanted, self._take = is_wanted, take
        self._is_open = self._has_worked = self._has_failed = False
        self._opened_at = self._read_at = 0.0
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="microphone", daemon=True)

    def start(self) -> None:
        """Report on the microphone and the model at once, and then follow the table."""
        try:
            self._table.report_device("microphone", "ok", HearingThrough(self._find()))
        except DeviceError as error:
            self._give_up_for_now(error)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._table.broadcast.nudge()
        self._thread.join(timeout=5)

    def _find(self) -> str:
        name, self._has_worked = self.microphone.find(), True
        self._model.load_in_background()
        return name

    def _step(self) -> None:
        name = self._find()
        self._set_open(self._is_wanted())
        last_read, self._read_at = self._read_at, time.monotonic()
        utterances = self.microphone.read(deaf=self._announcer.quiet_from > last_read)
        # One that has hung opens without complaint, so it must first keep going for a while.
        if not (self._has_failed and self._is_open and self._read_at < self._opened_at + 2 * HANG_SECONDS):
            self._has_failed = False
            self._table.report_device("microphone", "ok", HearingThrough(name))
        if utterances:
            try:
                self._take(utterances)
            except NotNowError as refusal:
                logger.info("What was said is refused: %s", refusal.code)

    def _set_open(self, is_wanted: bool) -> None:
        if is_wanted and not self._is_open:
            self._is_open, self._opened_at = True, time.monotonic()
            self._table.report_listening(True)
            self.microphone.open()
        elif self._is_open and not is_wanted:
            self.microphone.close()
            self._is_open = False
            self._table.report_listening(False)

    def _give_up_for_now(self, error: DeviceError) -> None:
        self._has_failed = self._is_open
        self._set_open(False)
        report_trouble(self._table, "microphone", error, self._has_worked)

    def _run(self) -> None:
        while not self._stopping.is_set():
            seen = self._table.broadcast.latest.number
            try:
                self._step()
            except DeviceError as error:
                self._give_up_for_now(error)
            except Exception:  # whatever went wrong, the table must hear of it and the microphone must try again
                logger.exception("The microphone's loop failed")
                self._give_up_for_now(DeviceError(HearingFailed(), "microphone"))
            else:
                if not self._table.broadcast.closed:
                    self._table.broadcast.wait(seen, self.microphone.seconds_to_rest)
                    continue
            self._stopping.wait(RETRY_SECONDS)
        self._set_open(False)
