"""Grouping corners into cards, with the networks' part given."""

import math
from dataclasses import replace

import numpy as np
import pytest

from companion.poker.cards import parse_card
from companion.vision.cards.detection import CARDS, Detection
from companion.vision.cards.grouping import group_indices
from companion.vision.cards.indices import covers
from companion.vision.cards.preprocessing import Pyramid
from tests.pictures import names, picture_of

UP, DOWN = -math.pi / 2, math.pi / 2
BLANK = Pyramid(np.zeros((1000, 1000, 3), np.uint8))


def corner(x, y, angle, middle=None, **chances):
    odds = np.full(len(CARDS), 1e-6, np.float32)
    for name, chance in chances.items():
        odds[CARDS.index(parse_card(name))] = chance
    return Detection(complex(x, y), angle, 40, complex(*middle or (x + 60, y + 90)), presence=0.9999, odds=odds)


def read(recogniser, *corners):
    return [f"{found.card}{'' if found.sure else '?'}" for found in recogniser.cards_from(BLANK, list(corners))]


def test_a_faint_index_joins_its_own_other_end_before_a_namesake_beside_it():
    faint = replace(corner(1290, 1060, -1.8, (1368, 1122), As=1), presence=0.7)
    far_end = corner(1460, 1174, 1.3, (1382, 1118), As=1)
    pictured = corner(1580, 1086, 1.7, (1558, 1048), As=1), corner(1534, 1042, -1.5, (1560, 1080), As=1)
    assert group_indices([far_end, faint, *pictured]) == [[far_end, faint], [*pictured]]


def test_a_misread_in_a_fan_is_not_swallowed_by_its_namesake(recogniser):
    fan = corner(0, 0, UP, Td=1), corner(45, 0, UP, Jd=1), corner(90, 0, UP, Td=0.7, Qd=0.3)
    assert read(recogniser, *fan) == ["Td", "Jd", "Qd?"]


def test_four_corners_seen_from_the_side_are_one_card(recogniser):
    places = [(0, 0, UP), (80, -57, UP), (0, 150, DOWN), (80, 93, DOWN)]
    assert read(recogniser, *(corner(*place, (40, 46), Ks=1) for place in places)) == ["Ks"]


def test_three_corners_outvote_an_unclear_fourth_but_not_a_clear_one(recogniser):
    three = [corner(x, y, angle, (50, 75), Qh=1) for x, y, angle in ((0, 0, UP), (100, 0, UP), (0, 150, DOWN))]
    assert read(recogniser, *three, corner(104, 146, DOWN, Th=0.7, Td=0.3)) == ["Qh"]
    assert read(recogniser, *three, corner(104, 146, DOWN, Th=1)) == ["Qh", "Th"]


def test_the_blurred_far_end_of_a_four_index_card_is_no_second_card(recogniser):
    near = [corner(x, 150, DOWN, (50, 75), Qh=1) for x in (0, 100)]
    assert read(recogniser, *near, *(corner(x, 0, UP, (50, 75), Th=0.7, Qh=0.3) for x in (0, 100))) == ["Qh"]


def test_a_clear_card_that_shows_there_is_kept(recogniser):
    near = [corner(x, 150, DOWN, (50, 75), Qh=1) for x in (0, 100)]
    assert read(recogniser, *near, *(corner(x, 0, UP, (50, 75), Th=1) for x in (0, 100))) == ["Qh", "Th"]


def test_corners_with_no_likely_name_stay_unread_with_their_guesses(recogniser):
    smudges = [corner(x, 0, UP, Ad=0.4, Kd=0.35, Ah=0.25) for x in (0, 900)]
    found = recogniser.cards_from(BLANK, smudges)
    assert [[str(card) for card in (one.card, *one.alternatives)] for one in found] == [["??", "Ad", "Kd", "Ah"]] * 2


def test_two_jokers_side_by_side_are_two(recogniser):
    ends = [(x + dx, y, angle, (x + 55, 80)) for x in (0, 140) for dx, y, angle in ((0, 0, UP), (110, 160, DOWN))]
    assert read(recogniser, *(corner(*end, JK=1) for end in ends)) == ["JK", "JK"]


def test_a_stray_look_at_a_card_already_read_is_unread_and_may_be_nothing(recogniser):
    whole = corner(0, 0, UP, (55, 80), Ks=1), corner(110, 160, DOWN, (55, 80), Ks=1)
    king, stray = recogniser.cards_from(BLANK, [*whole, corner(100, 10, 0, (40, 60), Ks=0.99)])
    assert (king.sure, str(stray.card), stray.alternatives) == (True, "??", (king.card, None))


def test_a_copy_elsewhere_keeps_its_name_but_little_confidence(recogniser):
    first, second = recogniser.cards_from(BLANK, [corner(x, 0, UP, Ks=1) for x in (0, 800)])
    assert (str(first.card), str(second.card)) == ("Ks", "Ks")
    assert first.confidence > 0.99 > 0.5 > second.confidence


def test_the_stars_of_one_joker_are_never_two_sure_jokers(recogniser):
    stars = corner(0, 0, UP, (55, 80), JK=1), corner(110, 160, 0, (55, 80), JK=1)
    assert read(recogniser, *stars) == ["JK", "JK?"]


def test_the_tall_words_of_two_jokers_far_apart_are_not_one_card(recogniser):
    words = corner(0, 0, UP, (55, 50), JK=1), corner(560, 200, UP + math.pi, (505, 150), JK=1)
    tall = [replace(word, size=100) for word in words]
    assert [name[:2] for name in read(recogniser, *tall)] == ["JK", "JK"]


def test_a_card_fanned_under_a_joker_is_not_taken_for_part_of_it(recogniser):
    picture = picture_of("JK")
    (joker,) = recogniser.read(picture)
    top = min(joker.corners, key=lambda index: index.centre.imag)
    ends = [corner(*index.pixel, index.angle, joker.pixel, JK=1) for index in joker.corners]
    jack = corner(top.pixel[0] - 25, top.pixel[1], top.angle, Js=1)
    found = recogniser.cards_from(Pyramid(picture), [*ends, jack])
    assert names(found) == ["JK", "Js"]


@pytest.mark.parametrize(("right", "down", "is_the_same_ink"), [(0, 24, True), (26, 0, False)])
def test_a_larger_look_is_the_same_ink_below_an_index_but_not_beside_it(right, down, is_the_same_ink):
    assert covers(Detection(complex(right, down), UP, 56), Detection(0j, UP, 40)) == is_the_same_ink


def misread(recogniser, name, **chances):
    """A card's picture with corners that say this: what they alone make of it, and what the whole card does."""
    picture = picture_of(name)
    (card,) = recogniser.read(picture)
    ends = [corner(*index.pixel, index.angle, card.pixel, **chances) for index in card.corners]
    (found,) = recogniser.cards_from(Pyramid(picture), ends)
    return read(recogniser, *ends), found


def test_two_corners_do_not_make_a_sure_joker_of_what_is_plainly_a_jack(recogniser):
    by_corners, found = misread(recogniser, "Jc", Jc=0.03, JK=0.97)
    assert by_corners == ["JK"]
    assert not found.sure and parse_card("Jc") in (found.card, *found.alternatives)


def test_the_rest_of_a_card_rules_out_a_joker_that_its_corners_allow(recogniser):
    by_corners, found = misread(recogniser, "Jd", Jd=0.8, JK=0.2)
    assert by_corners == ["Jd?"]
    assert (str(found.card), found.sure) == ("Jd", True)
