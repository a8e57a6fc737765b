"""Many backs that picture cards, as in a Mayhem grid."""

import cv2
import numpy as np
import pytest

from companion.poker.decks import STANDARD_DECK
from companion.vision.cards.indices import Change
from companion.vision.simulation.mayhem import CARD_TO_BEAT, SIDE, SimulatedGrid
from companion.vision.simulation.tables import table_picture
from models.measuring.mayhem_deal import SimulatedDeal
from tests.pictures import face, laid_on, names, pen_drawn

NAVY = (120, 40, 20)
"""Of the table and the backs alike, so that the backs are hard to see."""
BACKS = {
    "one card": laid_on(np.full((448, 320, 3), (150, 50, 20), np.uint8), "As", 1.1),
    "a fan": laid_on(np.full((448, 320, 3), (150, 50, 20), np.uint8), "Ac Ad Ah As", 0.85),
}


def grid_of(back, seed, table=NAVY):
    return SimulatedGrid(np.full((SIDE, SIDE, 3), table, np.uint8), back, np.random.default_rng(seed))


@pytest.mark.parametrize("back", BACKS)
@pytest.mark.parametrize("seed", range(3))
def test_only_the_real_cards_are_read_even_one_that_the_backs_picture(recogniser, back, seed):
    grid = grid_of(BACKS[back], seed)
    grid.flip(CARD_TO_BEAT, face("6d"))
    grid.flip((0, 2), face("As"))
    found = recogniser.read(next(grid.frames_at_rest()))
    assert names(found) == names(one for one in found if one.sure) == ["6d", "As"]


def test_a_back_is_still_known_when_only_its_part_of_the_picture_is_read_again(recogniser):
    picture = next(grid_of(BACKS["a fan"], 0).frames_at_rest())
    cards, artwork = recogniser.examine(picture)
    middle = artwork[0].centre
    assert cards == recogniser.examine(picture, change=Change(middle, middle + 20 + 20j, artwork)).cards == []


def test_a_whole_deal_is_followed(recogniser):
    faces = {card: pen_drawn(card) for card in STANDARD_DECK.cards}
    deal = SimulatedDeal(recogniser, grid_of(BACKS["a fan"], 1, table=(60, 110, 40)), faces, by_photo=False)
    assert deal.play() is None
    assert deal.tally["draws"] > 1 and deal.tally["false fines"] == 0


def test_copies_of_a_card_from_several_decks_are_doubted_and_not_lost(recogniser):
    found = recogniser.read(table_picture([face(name) for name in ["Ks", "Ks", "Ks", "4d"]], 1280, 720, 5))
    assert (len(found), names(one for one in found if one.sure)) == (4, ["4d", "Ks"])


def test_blurred_cards_are_not_taken_for_backs(recogniser):
    cards = [cv2.GaussianBlur(face(name), (0, 0), 7) for name in ["2s", "5h", "7c", "9d", "Kh", "As"]]
    assert [one.sure for one in recogniser.read(table_picture(cards, 1280, 720, 5))] == [False] * len(cards)
