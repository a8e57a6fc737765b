"""A Raspberry Pi camera on a ribbon cable, which OpenCV cannot read. Not yet tried on a real one."""

import re
from pathlib import Path
from typing import Any

from companion.errors import DeviceError
from companion.vision.pictures import Picture

from . import facts
from .frames import FOCUS_SECONDS, FRAME_SECONDS, VIDEO_DEVICES

LEAST_WIDTH = 1600
USUAL_DIOPTRES = 1.4
"""Sharp at 70 cm, until the lens is focused in set-up."""


class RibbonCamera:
    name = facts.ThePiCamera()

    def __init__(self, mains_hz: int = 50, devices: Path = VIDEO_DEVICES) -> None:
        try:
            from picamera2 import Picamera2  # noqa: I001 - first, so that only its own absence is named "picamera2"
            from libcamera import controls
        except Exception as error:  # a broken install can raise anything
            if isinstance(error, ModuleNotFoundError) and error.name == "picamera2":
                raise DeviceError(facts.PicameraMissing(), "camera" if _has_sensor(devices) else "no_ribbon") from error
            raise DeviceError(facts.PicameraBroken(str(error), "numpy" in str(error)), "camera") from error
        self._controls, self._dioptres = controls, USUAL_DIOPTRES
        try:
            # Picamera2 lists USB cameras too, but OpenCV reads those better.
            ribbons = [camera["Num"] for camera in Picamera2.global_camera_info() if "usb" not in camera["Id"]]
            if not ribbons:
                raise DeviceError(facts.RibbonNotFound(), "no_ribbon")
            self._camera = Picamera2(ribbons[0])
        except (RuntimeError, IndexError, OSError) as error:
            raise DeviceError(facts.RibbonNotOpened(str(error)), "camera") from error
        try:
            self._start(mains_hz)
        except (RuntimeError, OSError) as error:
            self.close()
            raise DeviceError(facts.RibbonNotStarted(str(error)), "camera") from error

    def _start(self, mains_hz: int) -> None:
        camera = self._camera
        mode = _whole_view_mode(camera.sensor_modes)
        # RGB888 is B, G, R in memory. Naming the sensor mode stops a cropped one being chosen.
        configuration = camera.create_video_configuration(
            main={"size": mode["size"], "format": "RGB888"},
            sensor={"output_size": mode["size"], "bit_depth": mode["bit_depth"]},
            controls={"FrameDurationLimits": (33_333, 100_000)},  # long exposures, for a dim room
            buffer_count=3,
            queue=False,
        )
        camera.configure(configuration)
        if "AeFlickerMode" in camera.camera_controls:
            manual = self._controls.AeFlickerModeEnum.Manual
            camera.set_controls({"AeFlickerMode": manual, "AeFlickerPeriod": 500_000 // mains_hz})
        if self.has_lens:
            self.move_lens(self._dioptres)
        camera.start()

    @property
    def has_lens(self) -> bool:
        return "AfMode" in self._camera.camera_controls

    def move_lens(self, dioptres: float) -> None:
        self._camera.set_controls({"AfMode": self._controls.AfModeEnum.Manual, "LensPosition": dioptres})
        self._dioptres = dioptres

    def focus(self) -> float | None:
        found = None
        try:
            if self._camera.autofocus_cycle(wait=FOCUS_SECONDS):
                found = float(self._camera.capture_metadata(wait=FRAME_SECONDS)["LensPosition"])
        except TimeoutError:
            self._camera.cancel_all_and_flush()  # or the next capture would wait behind the sweep
        # A failed sweep leaves the lens anywhere. Holding it also stops hands over the table from making it hunt.
        self.move_lens(self._dioptres if found is None else found)
        return found

    def grab(self) -> Picture:
        try:
            frame: Picture = self._camera.capture_array("main", wait=FRAME_SECONDS)
        except (RuntimeError, OSError) as error:  # TimeoutError is an OSError
            raise DeviceError(facts.RibbonStopped(), "camera") from error
        return frame

    def close(self) -> None:
        self._camera.cancel_all_and_flush()  # or stopping would wait for ever behind a stuck capture
        self._camera.close()


def _has_sensor(devices: Path) -> bool:
    """Whether the kernel has found one of the Sony or OmniVision sensors that Pi cameras have."""
    return any(re.match(r"(imx|ov)\d", name.read_text()) for name in devices.glob("v4l-subdev*/name"))


def _whole_view_mode(modes: list[dict[str, Any]]) -> dict[str, Any]:
    """The smallest sensor mode that is sharp enough, of those that see the most of the table."""

    def view(mode: dict[str, Any]) -> int:
        return int(mode["crop_limits"][2] * mode["crop_limits"][3])

    widest = [mode for mode in modes if view(mode) >= 0.95 * max(map(view, modes))]
    sharp = [mode for mode in widest if mode["size"][0] >= LEAST_WIDTH]
    return min(sharp, key=lambda mode: mode["size"]) if sharp else max(widest, key=lambda mode: mode["size"])
