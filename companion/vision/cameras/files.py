"""A video, a picture or a folder of pictures, standing in for a camera."""

from pathlib import Path

import cv2
import numpy as np

from companion.errors import BadInputError, CompanionError, DeviceError
from companion.vision.pictures import SUFFIXES, Picture, load_picture

from . import facts
from .frames import FRAMES_PER_SECOND


class Video:
    """Plays only while it is watched, and then stays on its last frame."""

    def __init__(self, path: Path) -> None:
        self.name = facts.FileCamera("video", path.name)
        self._capture = cv2.VideoCapture(str(path))
        opened, self._frame = self._capture.read()
        if not opened:
            raise BadInputError(facts.VideoUnplayable(str(path)), "camera")
        self._frames_per_grab = (self._capture.get(cv2.CAP_PROP_FPS) or FRAMES_PER_SECOND) / FRAMES_PER_SECOND
        self._owed = 0.0

    def grab(self) -> Picture:
        current = self._frame
        self._owed += self._frames_per_grab
        while self._owed >= 1:
            self._owed -= 1
            more, frame = self._capture.read()
            self._frame = frame if more else self._frame
        return current

    def close(self) -> None:
        self._capture.release()


class PictureFiles:
    """One picture, or the newest in a folder. An empty folder is an empty table."""

    def __init__(self, path: Path, is_folder: bool) -> None:
        self._path, self._is_folder = path, is_folder
        self.name = facts.FileCamera("folder" if is_folder else "picture", path.name)
        self._loaded: tuple[object, Picture] | None = None
        self._check_it_is_there()

    def _check_it_is_there(self) -> None:
        if not self._path.exists():
            raise DeviceError(facts.CameraFileGone(self.name), "camera")

    def grab(self) -> Picture:
        self._check_it_is_there()
        try:
            files = self._path.iterdir() if self._is_folder else [self._path]
            stats = {file: file.stat() for file in files if file.suffix.lower() in SUFFIXES and file.name[0] != "."}
            if not stats:
                return np.zeros((120, 160, 3), np.uint8)
            stamp = max((stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, file) for file, stat in stats.items())
            if self._loaded is None or self._loaded[0] != stamp:
                self._loaded = None  # so that two large pictures are never held at once
                self._loaded = stamp, load_picture(stamp[-1])
        except (OSError, CompanionError) as error:
            raise DeviceError(facts.NewestPictureUnreadable(self.name), "camera") from error
        return self._loaded[1]

    def close(self) -> None:
        self._loaded = None
