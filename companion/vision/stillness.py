"""A cheap watch for movement, which keeps the networks idle until something has come to rest."""

import cv2
import numpy as np

from .indices import Picture, Spot
from .pictures import with_long_side

THUMBNAIL_SIDE = 192
CHANGE = 0.09
"""The share of full brightness by which a thumbnail pixel must differ to have moved."""
SECONDS_TO_REST = 0.18
SECONDS_BETWEEN_BUSY_READS = 0.8


class Stillness:
    """Each part of the picture rests on its own, so a fidgeting arm does not hold up the cards."""

    def __init__(self) -> None:
        self._shape: tuple[int, ...] = ()
        self._now = 0.0

    def see(self, frame: Picture, now: float) -> None:
        grey = cv2.cvtColor(with_long_side(frame, THUMBNAIL_SIDE), cv2.COLOR_BGR2GRAY)
        thumbnail = cv2.blur(grey.astype(np.float32), (2, 2))
        if frame.shape != self._shape:
            self._shape, self._resting = frame.shape, thumbnail
            self._moved_at = np.full(thumbnail.shape, now)
            self._unread = np.ones(thumbnail.shape, bool)
            self._read_at = -np.inf
        # Comparing with the picture at rest, not the last frame, catches a slow slide too.
        full_brightness = max(50.0, float(np.percentile(thumbnail, 99.5)))
        changed = np.abs(thumbnail - self._resting) > CHANGE * full_brightness
        moved = cv2.dilate(changed.astype(np.uint8), np.ones((5, 5), np.uint8)).astype(bool)
        self._resting = np.where(moved, thumbnail, self._resting)
        self._moved_at[moved] = now
        self._unread |= moved
        self._now = now

    @property
    def all_still(self) -> bool:
        return bool(self._still.all())

    @property
    def is_worth_reading(self) -> bool:
        is_due = self.all_still or self._now - self._read_at >= SECONDS_BETWEEN_BUSY_READS
        return is_due and bool((self._unread & self._still).any())

    def mark_read(self) -> None:
        self._unread &= ~self._still
        self._read_at = self._now

    def is_still_at(self, spot: Spot) -> bool:
        scale = THUMBNAIL_SIDE / max(self._shape[:2])
        row, column = np.clip([int(spot.y * scale), int(spot.x * scale)], 0, np.array(self._moved_at.shape) - 1)
        return bool(self._still[row, column])

    @property
    def _still(self) -> Picture:
        return np.asarray(self._now - self._moved_at >= SECONDS_TO_REST)
