import os
import sys
import time
from types import SimpleNamespace
from unittest.mock import MagicMock

import cv2
import numpy as np
import pytest

from companion.errors import BadInputError, DeviceError
from companion.vision.cameras import sources, webcam
from companion.vision.cameras.frames import FRAME_SECONDS
from companion.vision.cameras.ribbon import RibbonCamera
from companion.vision.cameras.sources import camera_opener
from tests.playing import refused


def grey(level):
    return np.full((48, 64, 3), level, np.uint8)


def test_a_folder_shows_its_newest_picture(tmp_path):
    folder = camera_opener(str(tmp_path))()
    assert not folder.grab().any()
    for age, name, level in ((1, "z.png", 50), (2, "a.PNG", 100)):
        cv2.imwrite(str(tmp_path / name), grey(level))
        os.utime(tmp_path / name, (age, age))
    (tmp_path / "notes.txt").write_text("not a picture")
    assert folder.grab().mean() == 100
    (tmp_path / "half.jpg").write_bytes(b"\xff\xd8")
    with pytest.raises(DeviceError):
        folder.grab()
    cv2.imwrite(str(tmp_path / "half.jpg"), grey(200))
    assert folder.grab().mean() == 200


def test_a_single_picture(tmp_path):
    cv2.imwrite(str(tmp_path / "table.png"), grey(70))
    assert camera_opener(str(tmp_path / "table.png"))().grab().mean() == 70


def test_a_video_plays_at_its_own_pace_and_stays_on_its_last_frame(tmp_path):
    writer = cv2.VideoWriter(str(tmp_path / "table.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 20, (64, 48))
    for level in range(0, 240, 40):
        writer.write(grey(level))
    writer.release()
    video = camera_opener(str(tmp_path / "table.avi"))()
    assert [round(video.grab().mean() / 40) for _ in range(5)] == [0, 2, 4, 5, 5]


@pytest.mark.parametrize("name", ["missing.jpg", "broken.jpg", "broken.mp4"])
def test_a_path_that_can_never_work_is_refused(tmp_path, name):
    if name.startswith("broken"):
        (tmp_path / name).write_text("nonsense")
    with pytest.raises(BadInputError):
        camera_opener(str(tmp_path / name))


def test_a_webcam_skips_its_queued_frames(monkeypatch):
    clock = SimpleNamespace(now=0.0, frame=0)

    def grab():
        clock.frame += 1
        clock.now += 0.03 if clock.frame > 5 else 0
        return True

    capture = MagicMock(grab=grab, retrieve=lambda: (True, clock.frame))
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: capture)
    monkeypatch.setattr(time, "monotonic", lambda: clock.now)
    monkeypatch.setattr(sources.Path, "exists", lambda _: True)
    source = camera_opener("usb:0")()
    assert source.grab() == 6
    capture.grab = lambda: False
    with refused("plug", DeviceError):
        source.grab()


@pytest.mark.parametrize(("seconds", "cause"), [(0, "another program"), (FRAME_SECONDS, "Check its plug")])
def test_a_busy_webcam_is_told_from_one_that_times_out(monkeypatch, seconds, cause):
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: MagicMock(grab=lambda: False))
    monkeypatch.setattr(webcam, "time", SimpleNamespace(monotonic=iter([0, seconds]).__next__))
    monkeypatch.setattr(sources.Path, "exists", lambda _: True)
    with refused(cause, DeviceError):
        camera_opener("usb:0")()
    assert os.environ["OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT"] == str(FRAME_SECONDS)


@pytest.fixture
def picamera(monkeypatch):
    """A stand-in for Picamera2 with a Module 3's sensor modes."""
    modes = [((1536, 864), (3072, 1728)), ((2304, 1296), (4608, 2592)), ((4608, 2592), (4608, 2592))]
    library = MagicMock()
    library.Picamera2.global_camera_info.return_value = [
        {"Id": "/base/usb@0", "Num": 0},
        {"Id": "/base/imx708", "Num": 1},
    ]
    camera = library.Picamera2.return_value
    camera.sensor_modes = [{"size": size, "bit_depth": 10, "crop_limits": (0, 0, *view)} for size, view in modes]
    camera.camera_controls = {"AfMode": (), "AeFlickerMode": ()}
    monkeypatch.setitem(sys.modules, "picamera2", library)
    monkeypatch.setitem(sys.modules, "libcamera", MagicMock())
    return library.Picamera2


def test_a_ribbon_camera_sees_the_whole_table_at_a_fixed_focus(picamera):
    camera_opener("picamera")()
    picamera.assert_called_once_with(1)
    asked = picamera.return_value.create_video_configuration.call_args.kwargs
    assert (asked["main"], asked["sensor"]["output_size"]) == ({"size": (2304, 1296), "format": "RGB888"}, (2304, 1296))
    picamera.return_value.autofocus_cycle.assert_not_called()
    assert picamera.return_value.set_controls.call_args.args[0]["LensPosition"] == 1.4


@pytest.mark.parametrize(
    ("outcome", "found", "held"), [(True, 2.0, 2.0), (False, None, 1.4), (TimeoutError, None, 1.4)]
)
def test_a_sweep_holds_the_lens_where_it_focused_or_else_where_it_was(picamera, outcome, found, held):
    source, camera = camera_opener("picamera")(), picamera.return_value
    camera.autofocus_cycle.side_effect, camera.capture_metadata.return_value = [outcome], {"LensPosition": 2.0}
    camera.set_controls.reset_mock()
    assert (source.focus(), camera.set_controls.call_args.args[0]["LensPosition"]) == (found, held)
    camera.close.assert_not_called()


@pytest.mark.parametrize(
    ("code", "fix"), [("raise ValueError('numpy.dtype size changed')", "system's numpy"), ("import pykms", "'pykms'")]
)
def test_a_broken_picamera2_is_named_unless_a_webcam_will_do(tmp_path, monkeypatch, code, fix):
    (tmp_path / "picamera2.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sources, "any_webcam", MagicMock(side_effect=[DeviceError("None.", "no_camera"), "a webcam"]))
    opener = camera_opener("auto")
    with refused(fix, DeviceError) as refusal:
        opener()
    assert (refusal.value.code, opener()) == ("camera", "a webcam")


@pytest.mark.parametrize(("sensor", "code"), [("imx708 10-001a", "camera"), ("pisp_be", "no_ribbon")])
def test_picamera2_is_missed_only_if_there_is_a_camera_for_it(tmp_path, monkeypatch, sensor, code):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    (tmp_path / "v4l-subdev0").mkdir()
    (tmp_path / "v4l-subdev0/name").write_text(sensor)
    with refused("Install python3-picamera2") as refusal:
        RibbonCamera(devices=tmp_path)
    assert refusal.value.code == code


def test_a_loose_ribbon_times_out_and_is_flushed_before_closing(picamera):
    source, camera = camera_opener("picamera")(), picamera.return_value
    camera.capture_array.side_effect = TimeoutError
    with refused("ribbon", DeviceError):
        source.grab()
    source.close()
    assert camera.capture_array.call_args.kwargs["wait"] > 0
    assert [call[0] for call in camera.method_calls[-2:]] == ["cancel_all_and_flush", "close"]
