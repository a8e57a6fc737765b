"""The real camera path and models, with pretend frames and a pretend clock."""

import threading

import cv2
import pytest

from companion.errors import DeviceError, NotNowError
from companion.facts import Verbatim
from companion.table.calibration import Area
from companion.vision.cameras import timeouts, webcam
from companion.vision.cameras.sources import camera_opener
from companion.vision.reader import Reader
from companion.vision.watch import CameraWatch
from tests.pictures import picture_of


class Camera:
    name = Verbatim("a pretend camera")

    def __init__(self, play, recogniser):
        self.recogniser, self.frame, self.grabs, self.reads, self.now = recogniser, None, 0, 0, 0.0
        self.watch = CameraWatch(play.table, Reader(play.table, self), lambda: self)

    def learn(self, lessons):
        self.recogniser.learn(lessons)

    def examine(self, *arguments):
        self.reads += 1
        return self.recogniser.examine(*arguments)

    def grab(self):
        self.grabs += 1
        if self.frame is None:
            raise DeviceError("Unplugged.", "camera")
        return self.frame

    def close(self):
        self.frame = None

    def sees(self, *frames):
        for frame in frames:
            self.frame, self.now = frame, self.now + 0.1
            self.watch.look(self.now)

    def rests_on(self, cards, shift=0):
        self.sees(*[picture_of(cards, shift)] * 5)


@pytest.fixture
def camera(play, recogniser):
    play.start("menteur")
    return Camera(play, recogniser)


def test_no_frame_is_taken_outside_a_reveal(play, camera):
    camera.rests_on("As")
    with pytest.raises(NotNowError):
        camera.watch.preview()
    assert camera.grabs == 0
    play.challenge(2, "ace high")
    camera.rests_on("As")
    grabs = camera.grabs
    camera.rests_on("Ks")
    assert (play.loser, camera.grabs) == (2, grabs)


def test_moving_cards_do_not_count_and_still_ones_are_read_once(play, camera):
    play.challenge(2)
    camera.sees(*(picture_of("As Kd", shift) for shift in range(0, 200, 20)))
    assert play.cards == []
    camera.rests_on("As Kd")
    reads = camera.reads
    camera.rests_on("As Kd")
    assert (sorted(play.cards), camera.reads) == (["As", "Kd"], reads)


def test_a_card_waved_at_the_side_neither_counts_nor_holds_up_the_rest(play, camera):
    play.challenge(2)
    for shift in (0, 25, 50, 25, 0):
        frame = picture_of("As")
        frame[:, 640:] = picture_of("- - - Kd", shift)[:, 640:]
        camera.sees(frame)
    assert play.cards == ["As"]


def test_leftovers_wait_until_they_are_moved(play, camera):
    play.challenge(2, "pair of kings")
    camera.rests_on("Ks Kd")
    play.challenge(3, "pair of kings")
    camera.rests_on("Ks Kd")
    assert (play.cards, play.view["reading"]["leftovers"]) == ([], 2)
    camera.rests_on("Ks Kd", shift=60)
    assert play.loser == 3


def test_only_the_marked_area_counts(play, camera):
    play.table.set_up_camera(True)
    play.refuses("paused", "challenge", seat=2)
    camera.rests_on("As")
    assert camera.watch.preview().startswith(b"\xff\xd8") and camera.reads == 0
    play.table.calibration.mark_area(Area(left=0.4, top=0, right=1, bottom=1))
    play.table.set_up_camera(False)
    play.challenge(2)
    with pytest.raises(NotNowError):
        play.table.set_up_camera(True)
    camera.rests_on("As - - Kd")
    assert play.cards == ["Kd"]


def test_an_unplugged_camera_is_reported_and_picked_up_again(play, camera):
    play.challenge(2, "ace high")
    camera.sees(None)
    assert play.view["devices"]["camera"] == {"state": "fault", "message": "Unplugged."}
    camera.rests_on("As")
    assert (play.view["devices"]["camera"]["state"], play.loser) == ("ok", 2)


def test_a_camera_that_hangs_is_left_behind_and_opened_again(play, recogniser, monkeypatch):
    monkeypatch.setattr(timeouts, "FRAME_SECONDS", 0)
    monkeypatch.setattr(timeouts, "GRACE_SECONDS", 0.2)
    camera, stuck = Camera(play, recogniser), threading.Event()
    play.start("menteur")
    play.challenge(2, "ace high")
    camera.grab = stuck.wait
    camera.sees(None)
    assert "stopped answering" in play.view["devices"]["camera"]["message"]
    del camera.grab
    monkeypatch.undo()
    camera.rests_on("As")
    assert (play.loser, play.view["devices"]["camera"]["state"]) == (2, "ok")
    stuck.set()


def test_a_webcam_plugged_in_later_is_picked_up(play, recogniser, tmp_path, monkeypatch):
    camera = Camera(play, recogniser)
    monkeypatch.setattr(webcam, "Webcam", {2: camera}.get)
    watch = CameraWatch(play.table, Reader(play.table, recogniser), lambda: webcam.any_webcam(tmp_path))
    for number, bus, state in ((0, "platform/csi", "off"), (2, "pci/usb1/1-1", "ok")):
        (tmp_path / bus).mkdir(parents=True)
        (tmp_path / f"video{number}").symlink_to(tmp_path / bus)
        watch.look(0)
        assert play.view["devices"]["camera"]["state"] == state


def test_a_folder_that_is_gone_is_a_fault_until_it_is_back(play, recogniser, tmp_path):
    (folder := tmp_path / "frames").mkdir()
    watch = CameraWatch(play.table, Reader(play.table, recogniser), camera_opener(str(folder)))
    play.start("menteur")
    play.challenge(2)
    for change, state in ((folder.stat, "ok"), (folder.rmdir, "fault"), (tmp_path.stat, "fault"), (folder.mkdir, "ok")):
        change()
        watch.look(0)
        assert play.view["devices"]["camera"]["state"] == state
        assert ("The folder frames is gone" in play.view["devices"]["camera"]["message"]) == (state == "fault")


def test_a_blurred_picture_is_warned_of(play, camera):
    play.challenge(2)
    camera.sees(*[cv2.GaussianBlur(picture_of("As Kd 4c"), (0, 0), 7)] * 5)
    assert "blurred" in play.view["devices"]["camera"]["message"]
    camera.rests_on("As Kd 4c", shift=40)
    assert play.view["devices"]["camera"]["state"] == "ok"


class FocusingCamera(Camera):
    has_lens, position, sweeps = True, None, 0

    def move_lens(self, dioptres):
        self.position = dioptres

    def focus(self):
        self.sweeps += 1
        return 2.25


def test_a_lens_focuses_once_on_cards_in_set_up_and_keeps_its_place(play, recogniser):
    camera = FocusingCamera(play, recogniser)
    camera.rests_on("As Kd")
    play.table.set_up_camera(True)
    camera.rests_on("")
    assert camera.sweeps == 0
    camera.sees(*[picture_of("As Kd")] * 40)
    assert camera.sweeps == 1
    play.restart()
    camera = FocusingCamera(play, recogniser)
    camera.rests_on("As")
    assert (camera.position, camera.sweeps) == (2.25, 0)
