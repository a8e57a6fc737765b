"""Jokers printed in colour all over, which only a word down the corner tells from backs."""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from companion.vision.simulation.tables import card_back, table_picture
from tests.pictures import face, names

WHITE, BLACK = (245, 245, 245), (20, 20, 20)
GROUNDS = {"black": (BLACK, WHITE), "orange": ((0, 110, 220), WHITE), "sky": ((235, 170, 70), BLACK)}
LAYOUTS = ["across", "stacked", "sideways"]


def printed(word, ground="black", layout="across"):
    """In Pillow's own typeface, which training never saw."""
    paper, ink = GROUNDS[ground]
    card = Image.new("RGB", (160, 224), paper)
    card.paste(Image.fromarray(face("Qh")[50:160, 42:118]), (48, 70))
    page, typeface = Image.new("L", (224, 224)), ImageFont.load_default(24)
    if layout == "stacked":
        ImageDraw.Draw(page).text((12, 8), "\n".join(word), 255, typeface, spacing=0, align="center", stroke_width=1)
    else:
        ImageDraw.Draw(page).text((14, 8), word, 255, typeface, stroke_width=1)
    mask = page.rotate(90) if layout == "sideways" else page
    card.paste(ink, mask=mask.crop((0, 0, 160, 224)))
    return np.array(card)


def beside_two_cards(recogniser, *cards):
    return recogniser.read(table_picture([face("4c"), face("9d"), *cards], 1280, 720, 5))


@pytest.mark.parametrize("ground", GROUNDS)
def test_the_word_makes_a_joker_either_way_up(recogniser, ground):
    joker = printed("JOKER", ground, "stacked")
    assert names(beside_two_cards(recogniser, joker, card_back(), joker[::-1, ::-1])) == ["4c", "9d", "JK", "JK"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("word", ["POKER", "Poker", "BITTER", ""])
def test_any_other_word_makes_a_back(recogniser, word, layout):
    found = beside_two_cards(recogniser, printed(word, layout=layout))
    if layout == "stacked":  # the classifier may doubt any stacked word, as a joker's index
        found = [one for one in found if one.sure or not one.indices]
    assert names(found) == ["4c", "9d"]


@pytest.mark.parametrize("stretch", [1, 1.4])
def test_a_picture_cropped_to_the_card(recogniser, stretch):
    picture = cv2.resize(printed("JOKER", "orange", "stacked"), None, fx=stretch, fy=1)
    assert names(recogniser.read(picture)) == ["JK"]


@pytest.mark.parametrize("gap", [0, 6])
def test_a_back_does_not_borrow_the_word_of_the_joker_beside_it(recogniser, gap):
    table = table_picture([face("4c"), face("9d")], 1280, 720, 6)
    table[400:624, 500:660], table[400:624, 660 + gap : 820 + gap] = card_back(), face("JK")
    assert names(recogniser.read(table)) == ["4c", "9d", "JK"]
