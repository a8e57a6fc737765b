"""Where the speech model is kept, and loading it once it is wanted."""

import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from companion.errors import DeviceError
from companion.facts import Fact
from companion.settings.model import Settings

from .recogniser import SpeechRecogniser
from .tokeniser import LANGUAGES

FOLDER_NAME = "whisper-base-3"
"""The number goes up whenever `download` makes something that the old folder cannot stand in for."""


class SpeechModelMissing(Fact): ...


class SpeechModelDamaged(Fact): ...


class SpeechModel:
    def __init__(self, settings: Settings, threads: int | None = None, languages: Sequence[str] = LANGUAGES) -> None:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "table-companion" / "speech"
        self.folder = Path(settings.sound.models or cache).expanduser() / FOLDER_NAME
        self._languages, self.threads = languages, threads or (2 if (os.cpu_count() or 1) > 3 else 1)
        self._recogniser: SpeechRecogniser | None = None
        self._lock = threading.Lock()
        self._loading: threading.Thread | None = None
        self._damaged: int | None = None
        """When the folder that failed to load was made."""

    def check(self) -> None:
        """Raise if the model is missing, or has failed to load. This takes no time."""
        if self._recogniser is None and not self.folder.is_dir():
            raise DeviceError(SpeechModelMissing(), "model")
        if self._recogniser is None and self.folder.stat().st_mtime_ns == self._damaged:
            raise DeviceError(SpeechModelDamaged(), "model")

    def load(self) -> SpeechRecogniser:
        with self._lock:
            self.check()
            try:
                self._recogniser = self._recogniser or SpeechRecogniser(self.folder, self.threads, self._languages)
            except Exception as error:  # onnxruntime's errors share no narrower base
                self._damaged = self.folder.stat().st_mtime_ns
                raise DeviceError(SpeechModelDamaged(), "model") from error
            return self._recogniser

    def load_in_background(self) -> None:
        """Start loading, if that is still to do. `check` tells of a failure."""

        def load_quietly() -> None:
            with suppress(DeviceError):
                self.load()

        self.check()
        if self._recogniser is None and not (self._loading and self._loading.is_alive()):
            self._loading = threading.Thread(target=load_quietly, name="speech model")
            self._loading.start()

    def load_or_download(self, tell: Callable[[str], None]) -> SpeechRecogniser:
        """For commands that may wait. A model that is damaged is made afresh."""
        try:
            return self.load()
        except DeviceError:
            from .download import download_model  # here, since a server has no use for what it imports

            download_model(self.folder, tell)
            return self.load()

    def load_latest(self, tell: Callable[[str], None]) -> SpeechRecogniser:
        """Load the model, first updating one that has an earlier release's adapter. It is kept if that fails."""
        from .download import download_model, has_latest_adapter

        if self.folder.is_dir() and not has_latest_adapter(self.folder):
            try:
                download_model(self.folder, tell)
            except DeviceError as error:
                tell(f"{error} The earlier model is kept, and hears a little less well.")
        return self.load_or_download(tell)
