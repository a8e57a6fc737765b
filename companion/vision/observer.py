"""What the camera does with each frame: wait for stillness, read, and tell the table."""

from collections import deque

import cv2
import numpy as np

from companion.games.sight import Observation
from companion.table.calibration import Area
from companion.table.table import Table

from .advice import is_blurred
from .cards.detection import Detection
from .cards.indices import Change
from .grid.layout import Layout
from .grid.tracker import GridTracker
from .pictures import Picture
from .reader import Reader, seen_card
from .stillness import Stillness

SECONDS_TO_REST = 0.18
SECONDS_FOR_A_GRID_TO_REST = 0.45
"""Longer, since a card that pauses on its way over the grid would be a move."""
FRAMES_AVERAGED, MOST_PIXELS_AVERAGED = 3, 4_200_000
"""Averaging cuts the noise of a dim room. Large frames are left alone, to save memory."""


class Observer:
    """Turns a camera's frames into observations for the table."""

    def __init__(self, table: Table, reader: Reader) -> None:
        self._table, self._reader = table, reader
        self._tracker = GridTracker()
        self._subject: object = None
        self._stillness = Stillness(SECONDS_TO_REST)
        self._latest: deque[Picture] = deque(maxlen=FRAMES_AVERAGED)
        self._cards: list[Detection] = []
        self.is_blurred = False

    def start_afresh(self) -> None:
        self._subject, self._cards, self.is_blurred = None, [], False
        self._latest.clear()

    def take(self, frame: Picture, reveal_id: int, now: float) -> None:
        table = self._table
        is_grid = self._reader.grid_watch is not None
        if (subject := (reveal_id, table.calibration.area, table.calibration.grid_corners)) != self._subject:
            self._subject, self._cards = subject, []
            self._stillness = Stillness(SECONDS_FOR_A_GRID_TO_REST if is_grid else SECONDS_TO_REST)
            self._tracker.forget()
        picture = within(frame, table.calibration.area)
        self._stillness.see(picture, now)
        self._latest.append(picture)
        if frame.size > 3 * MOST_PIXELS_AVERAGED:
            self._latest.clear()
        if self._stillness.is_worth_reading and (not is_grid or self._grid_is_at_rest()):
            steady = _average(list(self._latest)[-self._stillness.frames_at_rest :] or [picture])
            cards, artwork = self._reader.examine(steady, Change(*self._stillness.unread_box, self._cards))
            self._cards = cards + artwork
            if self._stillness.all_still:
                self.is_blurred = not (cards and all(card.sure for card in cards)) and is_blurred(steady)
            self._stillness.mark_read()
            if is_grid:
                seen = self._reader.place_on_grid(steady, cards, self._tracker, self._marked_layout(frame))
                table.observe(Observation(reveal_id, "camera", seen, grid_found=self._tracker.layout is not None))
            else:
                still = (card for card in cards if all(self._stillness.is_still_at(one.centre) for one in card.corners))
                seen = tuple(seen_card(steady, card) for card in still)
                table.observe(Observation(reveal_id, "camera", seen, self._stillness.all_still))

    def _grid_is_at_rest(self) -> bool:
        """All of it, so that no hand is at work on it."""
        layout = self._tracker.layout
        return self._stillness.is_still_within(layout.places) if layout else self._stillness.is_mostly_still

    def _marked_layout(self, frame: Picture) -> Layout | None:
        marked, area = self._table.calibration.grid_corners, self._table.calibration.area
        if marked is None:
            return None
        origin = (area.left, area.top) if area else (0, 0)
        return Layout.from_corners((np.array(marked.corners) - origin) * frame.shape[1::-1])


def _average(pictures: list[Picture]) -> Picture:
    mean = pictures[0]
    for count, picture in enumerate(pictures[1:], start=2):
        mean = cv2.addWeighted(mean, 1 - 1 / count, picture, 1 / count, 0)
    return mean


def within(frame: Picture, area: Area | None) -> Picture:
    if area is None:
        return frame
    height, width = frame.shape[:2]
    rows = slice(int(area.top * height), int(area.bottom * height) + 1)
    return frame[rows, int(area.left * width) : int(area.right * width) + 1]
