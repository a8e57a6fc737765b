"""Buys and flips where one witness or another has nothing to say."""

import cv2
import numpy as np
import pytest

from companion.games.game import GridWatch
from companion.vision.grid.buys import bought_or_flipped
from companion.vision.grid.layout import PLACES, Layout, transformed
from companion.vision.grid.plan import Plan
from companion.vision.grid.tracker import GridTracker
from companion.vision.grid.witnesses.chips import chip_arrived
from companion.vision.grid.witnesses.stack import PLAINLY_CHANGED, UNCHANGED, top_change
from companion.vision.simulation.mayhem import CARD_TO_BEAT
from tests.pictures import face
from tests.vision.test_grid import BACKS, scene

SQUARE, STACK = (0, 2), (1, 2)


def plans_around(grid, *moves):
    places = [grid._place((row, column + 1))[:2] for column, row in PLACES.astype(int)]
    layout = Layout(cv2.findHomography(PLACES, transformed(grid._camera, places))[0])
    before = Plan.of(next(grid.frames_at_rest()), layout, tuple(0.4 * np.array(grid._step)))
    for move in moves:
        move()
    return before, before.again(next(grid.frames_at_rest()), layout)


def judged(grid, *moves, was_paid_for=None):
    return bought_or_flipped(*plans_around(grid, *moves), 0, 1, was_paid_for)


@pytest.mark.parametrize("back", BACKS)
def test_a_nudged_stack_is_no_buy(back):
    grid = scene(1, BACKS[back])
    assert judged(grid, lambda: grid.nudge(STACK), lambda: grid.flip(SQUARE, face("9s"))) == "flipped"


@pytest.mark.parametrize(("back", "drawn"), [("patterned", "flipped"), ("borderless", "flipped"), ("plain", None)])
def test_a_flip_to_the_very_same_place_is_told_by_the_stack_unless_that_is_plain(back, drawn):
    grid = scene(0, BACKS[back])
    grid._flip_error = 0
    assert judged(grid, lambda: grid.flip(SQUARE, face("9s"))) == drawn


@pytest.mark.parametrize("back", BACKS)
@pytest.mark.parametrize("seed", range(3))
def test_a_buy_from_a_squared_stack_is_never_free(back, seed):
    grid = scene(seed, BACKS[back])
    grid._piles[STACK] = grid._piles[STACK][:1] * 5
    assert judged(grid, lambda: grid.buy(SQUARE, face("9s"))) != "flipped"


def test_a_plain_stack_shows_that_its_top_has_gone_through_grain():
    def change(move):
        grid = scene(8, BACKS["plain"])
        back, (x, y, turn) = grid._piles[STACK][0]
        grid._piles[STACK] = [(back, (x, y, turn))] * 4 + [(back, (x + 3, y + 3, turn))]
        grid._grain = np.random.default_rng(0).normal(0, 4, grid._grain.shape).astype(np.int16)
        return top_change(*plans_around(grid, lambda: getattr(grid, move)(SQUARE, face("9s"))), 0, 1)

    assert change("flip") < UNCHANGED and change("buy") > PLAINLY_CHANGED


def test_a_stack_whose_top_has_crept_bears_out_a_chip_through_grain(monkeypatch):
    monkeypatch.setattr("companion.vision.grid.buys.back_remains", lambda *_: 0)
    grid = scene(8, np.random.default_rng(0).integers(0, 255, (112, 80, 3), np.uint8).repeat(2, 0).repeat(2, 1))
    back, (x, y, turn) = grid._piles[STACK][0]
    grid._piles[STACK] = [(back, (x, y, turn))] * 4 + [(back, (x + 2, y, turn))]

    def add_grain():
        grid._grain *= 6

    assert judged(grid, add_grain, lambda: grid.buy(SQUARE, face("9s")), was_paid_for=True) == "bought"


@pytest.mark.parametrize(("change", "drawn"), [(2.7, None), (10, "bought")])
def test_a_stack_decides_alone_only_if_it_changed_more_than_a_slight_nudge_would(monkeypatch, change, drawn):
    monkeypatch.setattr("companion.vision.grid.buys.back_remains", lambda *_: 0.05)
    monkeypatch.setattr("companion.vision.grid.buys.top_change", lambda *_: change)
    assert judged(scene(0)) == drawn


@pytest.mark.parametrize(("was_paid_for", "drawn"), [(None, None), (False, None), (True, "bought")])
def test_a_changed_stack_needs_a_chip_to_overrule_a_square_that_leans_to_a_flip(monkeypatch, was_paid_for, drawn):
    monkeypatch.setattr("companion.vision.grid.buys.back_remains", lambda *_: -0.1)
    monkeypatch.setattr("companion.vision.grid.buys.top_change", lambda *_: 5.0)
    assert judged(scene(0), was_paid_for=was_paid_for) == drawn


def test_a_buy_that_leaves_no_trace_but_its_chip_is_asked_about():
    grid = scene(0)
    grid._piles[STACK], grid._cover_error = grid._piles[STACK][:1] * 5, 0
    assert judged(grid, lambda: grid.buy(SQUARE, face("9s")), was_paid_for=True) is None


def test_grainy_pictures_of_plain_backs_are_lined_up():
    grid = scene(1, np.full((224, 160, 3), (70, 60, 110), np.uint8))
    grid._light *= 0.4
    grid._grain = np.random.default_rng(0).normal(0, 5, grid._grain.shape).astype(np.int16)
    before, after = plans_around(grid, lambda: grid.flip(SQUARE, face("9s")))
    assert np.abs(after.layout.places - before.layout.places).max() < 1


def test_a_chip_is_seen_to_arrive_and_a_change_of_light_is_none():
    grid = scene(0)
    assert chip_arrived(*plans_around(grid, grid.pay))
    assert not chip_arrived(*plans_around(grid, grid.change_the_light))


@pytest.mark.parametrize(("pot", "drawn"), [(2, None), (5, "flipped")])
def test_a_chip_counts_only_if_no_bet_explains_it(recogniser, monkeypatch, pot, drawn):
    monkeypatch.setattr("companion.vision.grid.buys.back_remains", lambda *_: 0)  # the square says nothing either way
    grid, tracker = scene(0), GridTracker()
    grid._flip_error = 0

    def look(pot):
        picture = next(grid.frames_at_rest())
        cards = recogniser.read(picture, False)
        anchor = next(one.card for one in cards if str(one.card) == "Ac")
        return {
            str(one.card): cell for one, cell in tracker.follow(picture, cards, GridWatch(anchor, pot), None).items()
        }

    grid.flip(CARD_TO_BEAT, face("Ac"))
    look(2)
    grid.pay()
    grid.flip(SQUARE, face("9s"))
    assert look(pot)["9s"].drawn == drawn
