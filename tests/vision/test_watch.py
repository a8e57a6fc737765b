"""The real camera path and models, with pretend frames and a pretend clock."""

import threading

import pytest

from companion.errors import DeviceError, NotNowError
from companion.table.readings import Area
from companion.vision.cameras import sources, timeouts
from companion.vision.reader import Reader
from companion.vision.watch import CameraWatch
from tests.pictures import picture_of


class Camera:
    name = "a pretend camera"

    def __init__(self, play, recogniser):
        self.recogniser, self.frame, self.grabs, self.reads, self.now = recogniser, None, 0, 0, 0.0
        self.watch = CameraWatch(play.table, Reader(play.table, self), lambda: self)

    def learn(self, lessons):
        self.recogniser.learn(lessons)

    def read(self, picture):
        self.reads += 1
        return self.recogniser.read(picture)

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
    monkeypatch.setattr(timeouts, "GRAB_SECONDS", 0.2)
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
    monkeypatch.setattr(sources, "Webcam", {2: camera}.get)
    watch = CameraWatch(play.table, Reader(play.table, recogniser), lambda: sources.any_webcam(tmp_path))
    for number, bus, state in ((0, "platform/csi", "off"), (2, "pci/usb1/1-1", "ok")):
        (tmp_path / bus).mkdir(parents=True)
        (tmp_path / f"video{number}").symlink_to(tmp_path / bus)
        watch.look(0)
        assert play.view["devices"]["camera"]["state"] == state
