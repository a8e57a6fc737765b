"""Keeping hold of the grid through a deal, when cards are nudged and the camera is bumped."""

import math

import cv2
import numpy as np

from companion.poker.cards import Card
from companion.table.readings import Cell
from companion.vision.cards.weighing import FoundCard
from companion.vision.pictures import Picture

from .from_cards import layout_from_cards
from .layout import Layout, Point, transformed
from .mat import layout_from_mat

STAYED = 0.15
"""In steps of the grid: a card that is this near where it was has not moved."""
CARDS_WHEN_DEALT, CARDS_IN_PLAY = 14, 10
"""How many of the fifteen places must hold a card. In play, some stacks may be used up."""


class GridTracker:
    def __init__(self) -> None:
        self.layout: Layout | None = None
        self._last_seen_at: dict[Card, Point] = {}
        # Any fixed direction will do to begin with. This one is unlike the usual mountings, which are square on.
        self._towards_last_row: Picture = np.array([0.45, 1.0])

    def forget(self) -> None:
        self.layout, self._last_seen_at = None, {}

    def follow(
        self, picture: Picture, cards: list[FoundCard], card_to_beat: Card | None, marked: Layout | None
    ) -> None:
        """`marked` is the layout tapped on a phone. Until a deal begins, the grid is found afresh each time."""
        seen_at = {found.card: found.middle for found in cards if found.sure and found.middle}
        faces = [found for found in cards if found.sure] or [found for found in cards if found.middle]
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
                anchor.middle if anchor and not self._last_seen_at else None, self._towards_last_row
            )
            self._towards_last_row = self.layout.towards_last_row
            self._last_seen_at |= seen_at

    def cell_of(self, found: FoundCard) -> Cell:
        guessed = found.corners[0].card_x, found.corners[0].card_y
        whole = found.middle is not None
        return self.layout.cell_at(found.middle or guessed, whole) if self.layout else Cell(whole=whole)

    def _find(self, picture: Picture, anchor: FoundCard | None, least_cards: int) -> Layout | None:
        if anchor is None or anchor.middle is None:
            return None
        return layout_from_mat(picture) or layout_from_cards(picture, anchor.middle, *_pose(anchor), least_cards)

    def _has_jumped(self, layout: Layout, seen_at: dict[Card, Point]) -> bool:
        """A nudge moves a card or two, and a bump moves them all."""
        moves = [
            math.dist(point, self._last_seen_at[card]) for card, point in seen_at.items() if card in self._last_seen_at
        ]
        return 2 * sum(move > STAYED * layout.step for move in moves) > len(moves)

    def _after_a_jump(
        self, old: Layout, picture: Picture, anchor: FoundCard | None, seen_at: dict[Card, Point]
    ) -> Layout | None:
        known = [card for card in seen_at if card in self._last_seen_at]
        before, now = (np.array([places[card] for card in known]) for places in (self._last_seen_at, seen_at))
        if found_again := self._find(picture, anchor, CARDS_IN_PLAY):
            return found_again
        shift = cv2.estimateAffinePartial2D(before, now)[0] if len(known) > 1 else None
        if shift is None:
            return None
        errors = np.linalg.norm(transformed(np.vstack([shift, (0, 0, 1)]), before) - now, axis=1)
        return old.moved(shift) if np.median(errors) < STAYED * old.step else None


def _pose(card: FoundCard) -> tuple[float, float]:
    """Its direction, and the distance from its middle to an index."""
    assert card.middle is not None
    doubled = sum(complex(math.cos(2 * spot.angle), math.sin(2 * spot.angle)) for spot in card.corners)
    reach = sum(math.dist(card.middle, (spot.x, spot.y)) for spot in card.corners) / len(card.corners)
    return math.atan2(doubled.imag, doubled.real) / 2, reach
