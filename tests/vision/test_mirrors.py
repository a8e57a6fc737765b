"""Mirrored pictures, as front cameras and webcams give."""

import cv2
import numpy as np
import pytest

from companion.vision.cards.indices import Change
from companion.vision.cards.preprocessing import crop
from companion.vision.pictures import load_picture, to_jpeg
from companion.vision.reader import Reader
from tests.mayhem import ANN, Dealing
from tests.pictures import names, picture_of
from tests.vision.test_grid import laid_out, say_flipped_if_asked


def mirrored(cards):
    return cv2.flip(picture_of(cards), 1)


@pytest.mark.parametrize("cards", ["9h", "3s", "6c 9d", "Ah 8s Qd", "2c 3d 4h 5s 6h 7c Td Js Kh JK"])
def test_every_card_is_read_surely(recogniser, cards):
    found = recogniser.read(mirrored(cards))
    assert names(found) == names(one for one in found if one.sure) == sorted(cards.split())


def test_places_are_in_the_picture_as_given_and_crops_are_turned_back(recogniser):
    picture = picture_of("Kd")
    (usual,), (found,) = recogniser.read(picture), recogniser.read(cv2.flip(picture, 1))
    assert (found.mirrored, usual.mirrored) == (True, False)
    assert found.pixel == (picture.shape[1] - 1 - usual.pixel[0], usual.pixel[1])
    assert np.abs(crop(picture, usual.indices[0]) * 1.0 - crop(cv2.flip(picture, 1), found.indices[0])).mean() < 1


def test_a_mirrored_camera_is_followed_through_a_change(recogniser):
    earlier = recogniser.read(mirrored("6h 9s"))
    found = recogniser.examine(mirrored("6h 9s - - 3c"), change=Change(0, 330 + 330j, earlier)).cards
    assert names(found) == ["3c", "6h", "9s"]


def test_a_camera_that_stops_mirroring_is_noticed(recogniser):
    earlier = recogniser.read(mirrored("6h 9s"))
    assert names(recogniser.examine(picture_of("6h 9s"), change=Change(0, 1280 + 720j, earlier)).cards) == ["6h", "9s"]


def test_mirrored_nines_win_no_call_of_queens(play, recogniser):
    play.start("menteur")
    play.challenge(2, "pair of queens")
    Reader(play.table, recogniser).read_photo(to_jpeg(mirrored("9h 9d")))
    assert play.view["phase"] == "reveal"
    assert sorted(one["card"] for one in play.view["reading"]["cards"]) == ["9d", "9h"]


@pytest.mark.parametrize("are_mirrored", [(True, True), (True, False), (False, True)])
def test_mayhem_keeps_its_rows_on_the_mat_whichever_photos_are_mirrored(play, recogniser, are_mirrored):
    Dealing(play).start(card_to_beat=None)
    reader = Reader(play.table, recogniser)
    for cards, is_mirrored in zip(({(5, 1): "Kc"}, {(5, 1): "Kc", (1, 2): "4d"}), are_mirrored, strict=True):
        picture = laid_out(cards, on_the_mat=True)
        reader.read_photo(to_jpeg(cv2.flip(picture, 1) if is_mirrored else picture))
    say_flipped_if_asked(play, column=2)
    assert Dealing(play).row(ANN) == [None, "4d", None, None, None]


def test_the_reported_picture(recogniser, shared):
    assert names(recogniser.read(load_picture(shared / "faults/mirrored.png"))) == ["6c", "6s", "9d", "9h", "Td"]
