"""Simulated hands that deal a Mayhem grid, and flip or buy when told to."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from companion.games.records import Json
from companion.poker.cards import DECK
from companion.vision.pictures import Picture
from companion.vision.simulation.mayhem import CARD_TO_BEAT, SIDE, SimulatedGrid
from companion.vision.simulation.tables import BAIZE, card_back, face_of


class MayhemScene:
    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._top = random, np.full((SIDE, SIDE, 3), BAIZE, np.uint8)
        self._frame: Picture = self._top
        self._coming: Iterator[Picture] = iter(())
        self._is_busy = False
        self._grid: SimulatedGrid | None = None

    def describe(self, view: Json) -> Json:
        if self._is_busy:
            return {"call": None, "actions": {}}
        if view["phase"] == "dealing" or self._grid is None:
            return {"call": None, "actions": {"deal": "Deal a grid"} if view["phase"] == "dealing" else {}}
        name = view["players"][view["mover"] - 1]["name"]
        actions = {action: f"{name} {action}s" for action in ("flip", "buy") if _columns(action, view)}
        return {"call": None, "actions": actions}

    def next_frame(self, view: Json) -> Picture:
        frame = next(self._coming, None)
        self._is_busy, self._frame = frame is not None, self._frame if frame is None else frame
        return self._frame

    def picture(self, view: Json) -> Picture:
        return self._frame

    def act(self, action: str, view: Json) -> None:
        self._is_busy = True
        if action == "deal":
            self._deck = [face_of(DECK[number]) for number in self._random.permutation(len(DECK))]
            self._grid = SimulatedGrid(self._top, card_back(), self._random, turn=self._random.normal(0, 0.05))
            self._grid.flip(CARD_TO_BEAT, self._deck.pop())
            self._coming = chain([self._top] * 7, self._grid.frames_at_rest())
        elif self._grid:
            self._coming = self._drawing(self._grid, action, view)

    def _drawing(self, grid: SimulatedGrid, action: str, view: Json) -> Iterator[Picture]:
        column, face = int(self._random.choice(_columns(action, view))), self._deck.pop()
        spot = (2 * (view["mover"] - 1), column)
        if action == "buy" and column in _columns("flip", view):
            grid.take_from_stack(column, shown=face)  # or the camera could not tell it from a flip
            yield from grid.frames_at_rest()
        yield from grid.frames_of_a_hand(spot, lingers=False)
        if action == "buy":
            grid.take_from_stack(column)
        (grid.cover if action == "buy" else grid.flip)(spot, face)
        yield from grid.frames_at_rest()


def _columns(action: str, view: Json) -> list[int]:
    grid = view["grid"]
    may = grid["stacks"] if action == "buy" else [not square["card"] for square in grid["rows"][view["mover"] - 1]]
    return [column for column, is_open in enumerate(may, start=1) if is_open]
