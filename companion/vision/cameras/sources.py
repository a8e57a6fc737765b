"""Where frames come from: a USB webcam, a video, a picture or a folder. Ribbon cameras have their own module."""

import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from companion.errors import BadInputError, CompanionError, DeviceError
from companion.vision.pictures import SUFFIXES, Picture, load_picture

from .ribbon import RibbonCamera

FRAMES_PER_SECOND = 10


class FrameSource(Protocol):
    @property
    def name(self) -> str: ...

    def grab(self) -> Picture:
        """What the camera sees now. Raises `DeviceError` if it sees nothing."""

    def close(self) -> None: ...


Opener = Callable[[], FrameSource]


class Webcam:
    def __init__(self, number: int) -> None:
        self.name = f"USB camera {number}"
        if not Path(f"/dev/video{number}").exists():
            raise DeviceError(f"There is no {self.name}. Check its plug.", "camera")
        self._capture = cv2.VideoCapture(number, cv2.CAP_V4L2)
        # Uncompressed frames of this size would crawl over USB 2.
        self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
        if not self._capture.grab():
            self.close()
            raise DeviceError(f"{self.name} gives no picture. Is another program using it?", "camera")

    def grab(self) -> Picture:
        # The driver queues about four frames, which may date from before the challenge. A fresh one takes a wait.
        for _ in range(6):
            started = time.monotonic()
            if not self._capture.grab():
                raise DeviceError(f"{self.name} has stopped giving pictures. Check its plug.", "camera")
            if time.monotonic() - started > 0.008:
                break
        decoded, frame = self._capture.retrieve()
        if not decoded:
            raise DeviceError(f"{self.name} sent a broken picture.", "camera")
        return frame

    def close(self) -> None:
        self._capture.release()


class Video:
    """Plays only while it is watched, and then stays on its last frame."""

    def __init__(self, path: Path) -> None:
        self.name = f"the video {path.name}"
        self._capture = cv2.VideoCapture(str(path))
        opened, self._frame = self._capture.read()
        if not opened:
            raise BadInputError(f"{path} is not a picture, a folder or a video that can be played.", "camera")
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

    def __init__(self, path: Path) -> None:
        self.name = f"the {'folder' if path.is_dir() else 'picture'} {path.name}"
        self._path = path
        self._loaded: tuple[object, Picture] | None = None

    def grab(self) -> Picture:
        try:
            files = self._path.iterdir() if self._path.is_dir() else [self._path]
            stats = {file: file.stat() for file in files if file.suffix.lower() in SUFFIXES and file.name[0] != "."}
            if not stats:
                return np.zeros((120, 160, 3), np.uint8)
            stamp = max((stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, file) for file, stat in stats.items())
            if self._loaded is None or self._loaded[0] != stamp:
                self._loaded = None  # so that two large pictures are never held at once
                self._loaded = stamp, load_picture(stamp[-1])
        except (OSError, CompanionError) as error:
            raise DeviceError(f"The newest picture in {self.name} cannot be read.", "camera") from error
        return self._loaded[1]

    def close(self) -> None:
        self._loaded = None


def any_webcam(devices: Path = Path("/sys/class/video4linux")) -> FrameSource:
    """Its number is looked up each time: a Pi has video devices of its own, and a replugged camera may get another."""
    numbers = [int(node.name.removeprefix("video")) for node in devices.glob("video*") if "/usb" in str(node.resolve())]
    if not numbers:
        raise DeviceError("No camera is plugged in. Check its lead.", "no_camera")
    return Webcam(min(numbers))


def camera_opener(choice: str, mains_hz: int = 50) -> Opener | None:
    """What `--camera` names, or None for no camera. A choice that can never work is refused here."""
    word, ribbon = choice.strip().lower(), partial(RibbonCamera, mains_hz)
    if word == "none":
        return None
    if word == "auto":
        return _RibbonOrWebcam(ribbon)
    if word == "picamera":
        return ribbon
    if usb := re.fullmatch(r"usb:([0-9]{1,3})", word):
        return partial(Webcam, int(usb[1]))
    path = Path(choice).expanduser().absolute()
    if not choice or not path.exists():
        hint = "Use auto, none, picamera, usb:N, or the path of a video, picture or folder."
        raise BadInputError(f"There is no camera or file called {choice!r}. {hint}", "camera")
    if path.is_dir():
        return partial(PictureFiles, path)
    if path.suffix.lower() in SUFFIXES:
        load_picture(path)
        return partial(PictureFiles, path)
    Video(path).close()
    return partial(Video, path)


class _RibbonOrWebcam:
    """A ribbon cannot be plugged into a running Pi, so one that is not there at first is not looked for again."""

    def __init__(self, ribbon: Opener) -> None:
        self._ribbon = ribbon
        self._has_ribbon = True

    def __call__(self) -> FrameSource:
        try:
            return self._ribbon() if self._has_ribbon else any_webcam()
        except DeviceError as error:
            if error.code != "no_ribbon":
                raise
        self._has_ribbon = False
        return any_webcam()
