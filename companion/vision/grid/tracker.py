"""Keeping hold of the grid through a deal, when cards are nudged and the camera is bumped."""

import cv2
import numpy as np

from companion.poker.cards import Card
from companion.table.readings import Cell
from companion.vision.cards.detection import Detection
from companion.vision.pictures import Picture

from .draws import DrawWatch
from .from_cards import layout_from_cards
from .layout import Layout, transformed
from .mat import layout_from_mat

STAYED = 0.15
"""In steps of the grid: a card that is this near where it was has not moved."""
CARDS_WHEN_DEALT, CARDS_IN_PLAY = 14, 10
"""How many of the fifteen places must hold a card. In play, some stacks may be used up."""


class GridTracker:
    def __init__(self) -> None:
        self.layout: Layout | None = None
        self._last_seen_at: dict[Card, complex] = {}
        self._draws = DrawWatch()
        # Any fixed direction will do to begin with. This one is unlike the usual mountings, which are square on.
        self._towards_last_row: Picture = np.array([0.45, 1.0])

    def forget(self) -> None:
        self.layout, self._last_seen_at = None, {}

    def follow(
        self, picture: Picture, cards: list[Detection], card_to_beat: Card | None, marked: Layout | None
    ) -> dict[Detection, Cell]:
        """Where each card lies. `marked` is the layout tapped on a phone."""
        self._locate(picture, cards, card_to_beat, marked)
        layout = self.layout
        cells = {one: layout.cell_at(one.centre, one.is_whole) if layout else Cell(whole=one.is_whole) for one in cards}
        return self._draws.see(picture, layout, cells, card_to_beat)

    def _locate(
        self, picture: Picture, cards: list[Detection], card_to_beat: Card | None, marked: Layout | None
    ) -> None:
        """Until a deal begins, the grid is found afresh each time."""
        seen_at = {found.card: found.centre for found in cards if found.sure and found.is_whole}
        faces = [found for found in cards if found.sure] or [found for found in cards if found.is_whole]
        named = (found for found in cards if found.card == card_to_beat)
        anchor = next(named, faces[0] if len(faces) == 1 and not (card_to_beat and faces[0].sure) else None)
        if self.layout is None or card_to_beat is None:
            self.layout = marked or self._find(picture, anchor, CARDS_IN_PLAY if card_to_beat else CARDS_WHEN_DEALT)
            self._last_seen_at = {}
        elif self._has_jumped(self.layout, seen_at):
            self.layout = self._after_a_jump(self.layout, picture, anchor, seen_at)
            self._last_seen_at = {}
        if self.layout:
            self.layout = self.layout.oriented(
                anchor.centre if anchor and anchor.is_whole and not self._last_seen_at else None, self._towards_last_row
            )
            self._towards_last_row = self.layout.towards_last_row
            self._last_seen_at |= seen_at

    def _find(self, picture: Picture, anchor: Detection | None, least_cards: int) -> Layout | None:
        if anchor is None or not anchor.is_whole:
            return None
        return layout_from_mat(picture) or layout_from_cards(picture, anchor, least_cards)

    def _has_jumped(self, layout: Layout, seen_at: dict[Card, complex]) -> bool:
        """A nudge moves a card or two, and a bump moves them all."""
        moves = [abs(point - self._last_seen_at[card]) for card, point in seen_at.items() if card in self._last_seen_at]
        return 2 * sum(move > STAYED * layout.step for move in moves) > len(moves)

    def _after_a_jump(
        self, old: Layout, picture: Picture, anchor: Detection | None, seen_at: dict[Card, complex]
    ) -> Layout | None:
        known = [card for card in seen_at if card in self._last_seen_at]
        before, now = (
            np.array([(places[card].real, places[card].imag) for card in known])
            for places in (self._last_seen_at, seen_at)
        )
        if found_again := self._find(picture, anchor, CARDS_IN_PLAY):
            return found_again
        shift = cv2.estimateAffinePartial2D(before, now)[0] if len(known) > 1 else None
        if shift is None:
            return None
        errors = np.linalg.norm(transformed(np.vstack([shift, (0, 0, 1)]), before) - now, axis=1)
        return old.moved(shift) if np.median(errors) < STAYED * old.step else None
