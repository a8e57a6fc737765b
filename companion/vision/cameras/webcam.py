"""A USB webcam, through OpenCV and V4L2."""

import os
import time
from pathlib import Path

import cv2

from companion.errors import DeviceError
from companion.vision.pictures import Picture

from . import facts
from .frames import FRAME_SECONDS, VIDEO_DEVICES, FrameSource

MOST_STALE_FRAMES, FRESH_FRAME_SECONDS = 5, 0.008

os.environ["OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT"] = str(FRAME_SECONDS)


class Webcam:
    def __init__(self, number: int) -> None:
        self.name = facts.UsbCamera(number)
        if not Path(f"/dev/video{number}").exists():
            raise DeviceError(facts.WebcamMissing(number), "camera")
        self._capture = cv2.VideoCapture(number, cv2.CAP_V4L2)
        # Uncompressed frames of this size would crawl over USB 2.
        self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
        started = time.monotonic()
        if not self._capture.grab():
            # A camera that is in use refuses at once, and a dead one runs out the time.
            is_refused = time.monotonic() - started < FRAME_SECONDS / 2
            self.close()
            raise DeviceError(facts.WebcamBusy(number) if is_refused else facts.WebcamStopped(number), "camera")

    def grab(self) -> Picture:
        # The driver queues about four frames, which may date from before the challenge. A fresh one takes a wait.
        for _ in range(MOST_STALE_FRAMES + 1):
            started = time.monotonic()
            if not self._capture.grab():
                raise DeviceError(facts.WebcamStopped(self.name.number), "camera")
            if time.monotonic() - started > FRESH_FRAME_SECONDS:
                break
        decoded, frame = self._capture.retrieve()
        if not decoded:
            raise DeviceError(facts.WebcamGarbled(self.name.number), "camera")
        return frame

    def close(self) -> None:
        self._capture.release()


def any_webcam(devices: Path = VIDEO_DEVICES) -> FrameSource:
    """Its number is looked up each time: a Pi has video devices of its own, and a replugged camera may get another."""
    numbers = [int(node.name.removeprefix("video")) for node in devices.glob("video*") if "/usb" in str(node.resolve())]
    if not numbers:
        raise DeviceError(facts.CameraUnplugged(), "no_camera")
    return Webcam(min(numbers))
