"""A Raspberry Pi camera on a ribbon cable, which OpenCV cannot read. Not yet tried on a real one."""

from typing import Any

from companion.errors import DeviceError
from companion.vision.pictures import Picture

CAPTURE_SECONDS = 3.0
FOCUS_SECONDS = 6.0
LEAST_WIDTH = 1600


class RibbonCamera:
    name = "the Pi camera"

    def __init__(self, mains_hz: int = 50) -> None:
        try:
            from libcamera import controls
            from picamera2 import Picamera2
        except (ImportError, ValueError) as error:  # ValueError: a numpy other than the one it was built for
            code = "no_ribbon" if isinstance(error, ImportError) else "camera"
            hint = "Install python3-picamera2, and keep the system's numpy."
            raise DeviceError(f"Picamera2 cannot be imported ({error}). {hint}", code) from error
        try:
            # Picamera2 lists USB cameras too, but OpenCV reads those better.
            ribbons = [camera["Num"] for camera in Picamera2.global_camera_info() if "usb" not in camera["Id"]]
            if not ribbons:
                raise DeviceError("No Pi camera was found. Check both ends of its ribbon.", "no_ribbon")
            self._camera = Picamera2(ribbons[0])
        except (RuntimeError, IndexError, OSError) as error:
            raise DeviceError(f"The Pi camera cannot be opened: {error}.", "camera") from error
        try:
            self._start(controls, mains_hz)
        except (RuntimeError, OSError) as error:
            self.close()
            raise DeviceError(f"The Pi camera did not start: {error}. Check its ribbon.", "camera") from error

    def _start(self, controls: Any, mains_hz: int) -> None:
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
            manual = controls.AeFlickerModeEnum.Manual
            camera.set_controls({"AeFlickerMode": manual, "AeFlickerPeriod": 500_000 // mains_hz})
        camera.start()
        if "AfMode" in camera.camera_controls:
            # A cycle leaves the lens where it ends, so hands over the table do not make it hunt.
            camera.autofocus_cycle(wait=FOCUS_SECONDS)

    def grab(self) -> Picture:
        try:
            frame: Picture = self._camera.capture_array("main", wait=CAPTURE_SECONDS)
        except (RuntimeError, OSError) as error:  # TimeoutError is an OSError
            raise DeviceError("The Pi camera has stopped giving pictures. Check its ribbon.", "camera") from error
        return frame

    def close(self) -> None:
        self._camera.cancel_all_and_flush()  # or stopping would wait for ever behind a stuck capture
        self._camera.close()


def _whole_view_mode(modes: list[dict[str, Any]]) -> dict[str, Any]:
    """The smallest sensor mode that is sharp enough, of those that see the most of the table."""

    def view(mode: dict[str, Any]) -> int:
        return int(mode["crop_limits"][2] * mode["crop_limits"][3])

    widest = [mode for mode in modes if view(mode) >= 0.95 * max(map(view, modes))]
    sharp = [mode for mode in widest if mode["size"][0] >= LEAST_WIDTH]
    return min(sharp, key=lambda mode: mode["size"]) if sharp else max(widest, key=lambda mode: mode["size"])
