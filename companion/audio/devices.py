"""What a microphone and a speaker must do, and which one a setting names."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from companion.errors import DeviceError
from companion.facts import Fact
from companion.table.table import Table

from .alsa import AlsaMicrophone, AlsaSpeaker, Role
from .folders import FolderMicrophone, FolderSpeaker
from .recordings import RATE, Sound
from .utterances import UtteranceFinder, find_utterances

SECONDS_BEFORE_SPEAKING = 0.5


class SoundDeviceUnplugged(Fact):
    role: Role


class Microphone(Protocol):
    """Any method but `close` may raise `DeviceError`."""

    finder: UtteranceFinder

    @property
    def seconds_to_rest(self) -> float:
        """How long it may be left before the next read."""

    def find(self) -> str:
        """Its name, if it is there. This does not open it."""

    def open(self) -> None: ...

    def read(self, deaf: bool = False) -> list[Sound]:
        """The utterances that have ended since the last read. `deaf` drops the sound, while the table is speaking."""

    def close(self) -> None: ...


class Speaker(Protocol):
    """Any method but `stop` may raise `DeviceError`."""

    def find(self) -> str: ...

    def play(self, sound: Sound, words: str) -> None:
        """Cut off whatever is playing, and start this."""

    def is_playing(self) -> bool: ...

    def stop(self) -> None: ...


class ScriptedMicrophone:
    """The demo's. It hears only what the simulated players say, in the time that they take to say it."""

    seconds_to_rest = 0.1

    def __init__(self) -> None:
        self.finder = UtteranceFinder()
        self._script: list[tuple[float, Callable[[], list[Sound] | None]]] = []

    def say(self, sound: Sound, play: Callable[[Sound], None]) -> None:
        start = time.monotonic() + SECONDS_BEFORE_SPEAKING
        self._script = [(start, lambda: play(sound)), (start + len(sound) / RATE, lambda: find_utterances(sound))]

    def find(self) -> str:
        return "demo"

    def open(self) -> None:
        """There is no device."""

    close = open

    def read(self, deaf: bool = False) -> list[Sound]:
        is_due = self._script and self._script[0][0] <= time.monotonic()
        return (self._script.pop(0)[1]() or []) if is_due else []


def report_trouble(table: Table, role: Role, error: DeviceError, has_worked: bool) -> None:
    """A table that never had the device is not at fault."""
    is_absent = error.code == "no_device"
    message = SoundDeviceUnplugged(role) if is_absent and has_worked else error.fact
    table.report_device(role, "off" if is_absent and not has_worked else "fault", message)


def microphone_named(choice: str) -> Microphone | None:
    if choice.lower() == "none":
        return None
    return FolderMicrophone(folder) if (folder := _as_folder(choice)) else AlsaMicrophone(choice)


def speaker_named(choice: str) -> Speaker | None:
    if choice.lower() == "none":
        return None
    return FolderSpeaker(folder) if (folder := _as_folder(choice)) else AlsaSpeaker(choice)


def _as_folder(choice: str) -> Path | None:
    path = Path(choice).expanduser().absolute()
    return path if "/" in choice or (choice.lower() != "auto" and path.is_dir()) else None
