import re
import shlex
import subprocess
import sys

import cv2
import numpy as np
import pytest

from companion.benchmark.reading import THREE_MEGAPIXELS, table_of
from companion.errors import DeviceError
from companion.poker.cards import JOKER, parse_card
from companion.poker.decks import STANDARD_DECK
from companion.vision.cards.indices import Change
from companion.vision.cards.networks import SHIPPED_MODELS, Networks
from companion.vision.simulation.tables import card_back, table_picture
from tests.pictures import face, names, pen_drawn, picture_of
from tests.playing import refused


@pytest.mark.parametrize("first", range(0, 52, 10))
def test_reads_each_card_once(recogniser, first):
    laid = [str(card) for card in STANDARD_DECK.cards[first : first + 10]]
    assert names(recogniser.read(picture_of(" ".join(laid)))) == sorted(laid)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_any_way_up_and_in_the_dark(recogniser, turns):
    picture = np.rot90(picture_of("6h 9h 6s 9c Td"), turns) // 5
    assert names(recogniser.read(picture)) == ["6h", "6s", "9c", "9h", "Td"]


@pytest.mark.parametrize("lamp", [(0.35, 0.42, 1), (1, 0.58, 0.42), (1.65, 1.65, 1.65)], ids=["red", "blue", "bright"])
def test_under_a_coloured_or_glaring_lamp(recogniser, lamp):
    lit = (picture_of("7d 7s 7h 7c Qd") * lamp).clip(0, 255).astype(np.uint8)
    assert names(one for one in recogniser.read(lit) if one.sure) == ["7c", "7d", "7h", "7s", "Qd"]


def test_suits_are_told_by_their_shape_in_grey(recogniser):
    grey = cv2.cvtColor(cv2.cvtColor(picture_of("7d 7s 7h 7c Ad Qh"), cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    assert names(recogniser.read(grey)) == ["7c", "7d", "7h", "7s", "Ad", "Qh"]


def test_german_courts(recogniser):
    courts = [
        pen_drawn(parse_card(name), letter) for name, letter in (("Js", "B"), ("Qh", "D"), ("Jd", "B"), ("8c", "8"))
    ]
    table = table_picture([cv2.resize(one, (160, 224), interpolation=cv2.INTER_AREA) for one in courts], 1280, 720, 5)
    assert names(recogniser.read(table)) == ["8c", "Jd", "Js", "Qh"]


def test_a_game_without_jokers_reads_none_but_drops_no_card(recogniser):
    found = recogniser.read(picture_of("JK Jd jester"), jokers=0)
    assert names(found) == ["??", "??", "Jd"]
    assert not any(JOKER in one.alternatives for one in found)


@pytest.mark.parametrize("jokers", [0, 2])
def test_a_busy_mat_with_chips_and_backs_adds_no_card(recogniser, jokers):
    table = table_of(13, 7, THREE_MEGAPIXELS, busy=True)
    assert names(recogniser.read(table, jokers)) == sorted(map(str, STANDARD_DECK.cards[:13]))


def test_a_change_is_searched_and_earlier_cards_elsewhere_are_read_anew(recogniser):
    earlier = recogniser.read(picture_of("6h 9s"))
    found = recogniser.examine(picture_of("6d - - - Kc"), change=Change(950, 1280 + 330j, earlier)).cards
    assert names(found) == ["6d", "Kc"]


def test_two_jokers_are_two_cards(recogniser):
    assert names(recogniser.read(picture_of("JK JK Jc"))) == ["JK", "JK", "Jc"]


@pytest.mark.parametrize("step", [25, 45, 55, 70, 100, 135, 140])
def test_two_jokers_fanned_together_are_two_cards(recogniser, step):
    table = np.full((720, 1280, 3), (60, 90, 40), np.uint8)
    for place, name in enumerate(["Ks", "JK", "JK"]):
        edged = cv2.rectangle(face(name), (0, 0), (159, 223), (170, 170, 170))
        table[200 + 2 * place :, 400 + step * place :][:224, :160] = edged
    assert names(recogniser.read(table)) in (["JK", "JK", "Ks"], ["??", "JK", "Ks"])


def test_a_second_copy_of_a_card_is_never_sure(recogniser):
    assert [(str(found.card), found.sure) for found in recogniser.read(picture_of("8d - 8d"))] == [
        ("8d", True),
        ("8d", False),
    ]


def test_a_card_whose_corners_cannot_be_read_is_not_dropped(recogniser):
    found = recogniser.read(picture_of("9s ?? Kh"))
    assert [(str(one.card), one.sure) for one in found if not one.indices] == [("??", False)]
    assert names(found) == ["9s", "??", "Kh"]


@pytest.mark.parametrize("name", ["3h", "8d", "Tc", "Qs"])
def test_a_card_without_indices_is_named_by_its_look_but_may_be_any(recogniser, name):
    (found,) = (one for one in recogniser.read(picture_of(f"9s {name}? Kh")) if not one.sure)
    assert str(found.card) == name
    assert {found.card, *found.alternatives} == {*STANDARD_DECK.cards, JOKER, None}


@pytest.mark.parametrize("neighbour", ["Js", "9s"])
@pytest.mark.parametrize("left", [240, 560])
def test_a_card_without_indices_is_not_lost_beside_one_that_it_touches(recogniser, neighbour, left):
    table = np.full((720, 1280, 3), (60, 90, 40), np.uint8)
    for name, x in ((neighbour, 400), ("7d?", left)):
        table[200:424, x : x + 160] = cv2.rectangle(face(name), (0, 0), (159, 223), (120, 120, 120))
    assert names(recogniser.read(table)) == ["7d", neighbour]


@pytest.mark.parametrize("backing", [(20, 20, 20), (40, 40, 190), (170, 90, 30)])
def test_a_fan_in_sleeves(recogniser, backing):
    hand, table = ["4s", "Jc", "Ad", "Th", "8s"], np.full((720, 1280, 3), 90, np.uint8)
    for place, name in enumerate(hand):
        dulled = cv2.convertScaleAbs(face(name), alpha=0.7, beta=70)
        sleeved = cv2.copyMakeBorder(dulled, 5, 5, 5, 5, cv2.BORDER_CONSTANT, value=backing)
        table[200 + 3 * place :, 400 + 31 * place :][: sleeved.shape[0], : sleeved.shape[1]] = sleeved
    assert names(recogniser.read(table)) == sorted(hand)


@pytest.mark.parametrize("screen", [15, 245])
def test_a_phone_beside_the_cards_is_not_one(recogniser, screen):
    table, ink = picture_of("9s Kh"), (260 - screen,) * 3
    cv2.rectangle(table, (700, 60), (905, 480), (25, 25, 25), -1)
    cv2.rectangle(table, (708, 80), (897, 460), (screen,) * 3, -1)
    for row, line in enumerate(["10:42", "Jack", "A round?", "8 pm", "OK"]):
        cv2.putText(table, line, (716, 120 + 60 * row), cv2.FONT_HERSHEY_SIMPLEX, 1.1, ink, 2, cv2.LINE_AA)
    assert names(recogniser.read(table)) == ["9s", "Kh"]


@pytest.mark.parametrize("place", range(9))
def test_a_joker_with_hardly_any_print_is_not_dropped(recogniser, place):
    assert names(recogniser.read(picture_of("- " * place + "jester Qd"))) in (["JK", "Qd"], ["??", "Qd"])


def test_a_card_lying_on_a_back_stays_sure(recogniser):
    table = table_picture([face("9s"), face("Kd")], 1280, 720, 6)
    table[400:624, 500:660] = card_back()
    table[420:644, 560:720] = face("Ah")
    assert names(one for one in recogniser.read(table) if one.sure) == ["9s", "Ah", "Kd"]


def test_a_close_up(recogniser):
    assert names(recogniser.read(cv2.resize(face("Qh"), None, fx=8, fy=8))) == ["Qh"]


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (720, 1280)])
def test_no_cards_in_noise(recogniser, size):
    assert recogniser.read(np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8)) == []


def test_three_models_total_under_two_megabytes():
    sizes = [model.stat().st_size for model in SHIPPED_MODELS.glob("*.onnx")]
    assert len(sizes) == 3 and sum(sizes) < 2e6


def test_a_missing_model_is_named(tmp_path):
    with refused("index_detector.onnx", DeviceError):
        Networks(1, tmp_path)


def scores_of(shared, *folders):
    command = shlex.join([sys.executable, "-m", "companion", "read", "--json"])
    scores = subprocess.check_output([sys.executable, shared / "score_photos.py", "--command", command, *folders])
    return [float(figure) for figure in re.findall(rb"[\d.]+", scores.splitlines()[-1])]


def test_accuracy_on_real_photographs(shared):
    recall, precision, exact, photos, sure, sure_wrong = scores = scores_of(shared)
    assert recall >= 99.5 and precision >= 99.5 and exact / photos >= 0.96 and sure >= 95, scores
    assert sure_wrong <= 1, "only edje's train_IMG_2396, a ten that is labelled as a nine"


def test_accuracy_on_those_photographs_overexposed(shared, tmp_path):
    for labels in shared.glob("photos/*/labels.jsonl"):
        relight = [sys.executable, shared / "pub_light.py", labels.parent, tmp_path / labels.parent.name, "bright"]
        subprocess.run(relight, check=True, capture_output=True)
    recall, *_, sure, sure_wrong = scores_of(shared, *tmp_path.glob("*/bright"))
    assert recall >= 97.8 and sure >= 90 and sure_wrong <= 1, "98.1% is read, give or take another library's rounding"
