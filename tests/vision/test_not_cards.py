"""Things that pass for cards: those pictured on a back or a joker, chips, a mat's pattern and a card's other end."""

import cv2
import numpy as np
import pytest

from companion.vision.cards.detection import Detection
from companion.vision.cards.preprocessing import Pyramid
from companion.vision.cards.surfaces import is_cloth
from companion.vision.pictures import load_picture
from companion.vision.simulation.tables import BAIZE, card_back, table_picture
from tests.pictures import face, laid_on, names


def large(card):
    return cv2.resize(card, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)


def table_with(*cards):
    table = np.full((900, 1600, 3), BAIZE, np.uint8)
    for place, card in enumerate(cards):
        table[220:668, 40 + 390 * place :][:, :320] = card
    return table


PICTURED_BACK = laid_on(large(card_back()), "As Ah", 0.9)


@pytest.mark.parametrize("jokers", [0, 2])
@pytest.mark.parametrize("backs", [1, 2])
def test_cards_pictured_on_a_back_are_none(recogniser, jokers, backs):
    table = table_with(large(face("7d")), large(face("As")), *[PICTURED_BACK] * backs)
    found = recogniser.read(table, jokers)
    assert names(found) == names(one for one in found if one.sure) == ["7d", "As"]


@pytest.mark.parametrize("backs", [1, 4])
def test_nor_are_they_with_no_real_card_in_view(recogniser, backs):
    assert recogniser.read(table_with(*[PICTURED_BACK] * backs)) == []


@pytest.mark.parametrize("busy", [False, True])
def test_once_one_back_is_known_to_picture_cards_its_copies_raise_no_doubt(recogniser, busy):
    back = cv2.resize(PICTURED_BACK, (160, 224), interpolation=cv2.INTER_AREA)
    table = table_picture([face("7d"), face("9c"), *[back] * 8], 1920, 1440, 5, busy)
    assert names(recogniser.read(table)) == ["7d", "9c"]


@pytest.mark.parametrize("is_cropped", [False, True])
def test_a_card_in_a_jokers_hand_is_none(recogniser, is_cropped):
    joker = laid_on(large(face("JK")), "As", 0.7)
    found = recogniser.read(joker if is_cropped else table_with(large(face("7d")), joker))
    assert names(found) == (["JK"] if is_cropped else ["7d", "JK"])


@pytest.mark.parametrize("colour", [(40, 40, 170), (235, 235, 235)], ids=["book", "sheet of paper"])
def test_real_cards_on_something_shaped_like_a_card_are_read(recogniser, colour):
    assert names(recogniser.read(table_with(laid_on(np.full((448, 320, 3), colour, np.uint8), "Ks 9h", 1)))) == [
        "9h",
        "Ks",
    ]


def chips(printed_with):
    table = np.full((720, 1280, 3), BAIZE, np.uint8)
    for number in range(6):
        chip = cv2.circle(np.full((120, 120, 3), 240, np.uint8), (60, 60), 58, (40, 40, 190), 22)
        printed_with(chip, number)
        is_chip = cv2.circle(np.zeros((120, 120), np.uint8), (60, 60), 58, 1, -1) > 0
        table[200 + 200 * (number // 3) :, 300 + 250 * (number % 3) :][:120, :120][is_chip] = chip[is_chip]
    return table


def ring_of_suits(chip, number):
    for step, name in enumerate(["3s", "3h", "3d", "3c"] * 2):
        x, y = round(51 + 33 * np.cos(step * np.pi / 4)), round(51 + 33 * np.sin(step * np.pi / 4))
        chip[y : y + 18, x : x + 18] = cv2.resize(face(name)[87:137, 55:105], (18, 18), interpolation=cv2.INTER_AREA)
    chip[45:75, 45:75] = cv2.resize(face("3" + "shdc"[number % 4])[87:137, 55:105], (30, 30))


def an_index(chip, number):
    chip[33:87, 49:71] = face("AKQJT9"[number] + "s")[3:57, 2:24]


@pytest.mark.parametrize("printed_with", [ring_of_suits, an_index])
def test_chips_are_no_cards(recogniser, printed_with):
    assert recogniser.read(chips(printed_with)) == []


def test_a_card_on_a_round_beer_mat_is_one(recogniser):
    table = cv2.circle(np.full((720, 1280, 3), BAIZE, np.uint8), (640, 360), 150, (40, 40, 170), -1)
    table[248:472, 560:720] = face("7d?")
    assert names(recogniser.read(table)) == ["7d"]


def test_a_mat_that_is_printed_with_the_word_gives_no_joker(recogniser):
    word = np.tile(face("JK")[4:100, :40], (8, 32, 1))[:720]
    table = table_picture([face(name) for name in ["4c", "9d", "Kh"]], 1280, 720, 5)
    is_cloth = (table == BAIZE).all(axis=2)
    table[is_cloth] = (word * (0.3, 0.25, 0.2))[is_cloth]
    assert names(one for one in recogniser.read(table) if one.indices) == ["4c", "9d", "Kh"]


@pytest.mark.parametrize(("shade", "is_ruled_out"), [(60, True), (250, False)])
def test_a_face_that_blends_with_the_table_is_ruled_out_only_if_it_is_darker_than_paper(shade, is_ruled_out):
    table = np.full((720, 1280, 3), shade, np.uint8)
    table[100:324, 100:260] = face("7d")
    index, blending = Detection(113 + 130j, -np.pi / 2, 50), Detection(800 + 360j, 0, 100)
    assert is_cloth(Pyramid(table), blending, [index]) == is_ruled_out


@pytest.mark.parametrize(
    ("file", "cards"),
    [("chips.png", []), ("pictured-back.jpg", ["7d", "9c"]), ("coloured-joker.jpg", ["??", "Kd", "Ks"])],
)
def test_the_reported_pictures(recogniser, shared, file, cards):
    assert names(recogniser.read(load_picture(shared / "faults" / file))) == cards
