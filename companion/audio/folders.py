"""Folders that stand in for the microphone and the speaker, for trying the companion with neither."""

from contextlib import suppress
from pathlib import Path

from companion.errors import CompanionError, DeviceError
from companion.facts import Fact

from .alsa import Role
from .recordings import Sound, load_recording, to_wav
from .utterances import UtteranceFinder, find_utterances

SUFFIXES = {".wav", ".flac", ".ogg", ".opus", ".mp3", ".aiff"}
Stamp = tuple[int, Path, int]
"""When a file was last changed, its path and its size."""


class SoundFolderUnusable(Fact):
    role: Role
    name: str
    reason: str


class SoundFileRefused(Fact):
    name: str
    reason: Fact


class FolderMicrophone:
    """Each sound file is said once, as it arrives. Those that were there at the start are not."""

    seconds_to_rest = 0.05

    def __init__(self, folder: Path) -> None:
        self._folder, self.finder = folder, UtteranceFinder()
        self._said: set[Stamp] = set()
        with suppress(DeviceError):
            self._said = self._files()
        self._seen = self._said

    def find(self) -> str:
        return self._folder.name

    def open(self) -> None:
        """A folder cannot be opened or closed: the listener drops what is said while it is not listening."""

    close = open

    def read(self, deaf: bool = False) -> list[Sound]:
        files = self._files()
        arrived = sorted(files & self._seen - self._said)[:1]  # unchanged since the last look, so written whole
        self._seen, self._said = files, self._said & files | {*arrived}
        for _, path, _ in arrived:
            try:
                return find_utterances(load_recording(path), self.finder)
            except CompanionError as error:
                raise DeviceError(SoundFileRefused(path.name, error.fact), "microphone") from None
        return []

    def _files(self) -> set[Stamp]:
        stamps = set()
        try:
            for path in self._folder.iterdir():
                if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                    with suppress(FileNotFoundError):
                        stamps.add(((status := path.stat()).st_mtime_ns, path, status.st_size))
        except OSError as error:
            raise _unusable("microphone", self._folder, error) from None
        return stamps


class FolderSpeaker:
    """Writes each line as `N.wav` with its words in `N.txt`, numbered on from those already there."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._number = folder, 0

    def find(self) -> str:
        return self._folder.name

    def play(self, sound: Sound, words: str) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            taken = (int(path.stem) for path in self._folder.glob("*.wav") if path.stem.isdecimal())
            self._number = 1 + (self._number or max(taken, default=0))
            unfinished = self._folder / ".unfinished"
            for suffix, content in (("txt", words.encode()), ("wav", to_wav(sound))):
                unfinished.write_bytes(content)
                unfinished.replace(self._folder / f"{self._number}.{suffix}")
        except OSError as error:
            raise _unusable("speaker", self._folder, error) from None

    def is_playing(self) -> bool:
        return False

    def stop(self) -> None:
        """A line is over as soon as it is written."""


def _unusable(role: Role, folder: Path, error: OSError) -> DeviceError:
    return DeviceError(SoundFolderUnusable(role, folder.name, str(error.strerror)), role)
