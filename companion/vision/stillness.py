"""A cheap watch for movement, which keeps the networks idle until something has come to rest."""

from collections import deque

import cv2
import numpy as np

from .pictures import Picture, with_long_side

THUMBNAIL_SIDE = 192
CHANGE = 0.09
"""The share of full brightness by which a thumbnail pixel must differ to have moved."""
DARKEST_WHITE, MOSTLY_STILL = 50.0, 0.95
SECONDS_BETWEEN_BUSY_READS = 0.8
MOST_THUMBNAILS = 30


class Stillness:
    """Each part of the picture rests on its own, so a fidgeting arm does not hold up the cards."""

    def __init__(self, seconds_to_rest: float) -> None:
        self._seconds_to_rest = seconds_to_rest
        self._shape: tuple[int, ...] = ()
        self._recent: deque[tuple[float, Picture]] = deque(maxlen=MOST_THUMBNAILS)

    def see(self, frame: Picture, now: float) -> None:
        grey = cv2.cvtColor(with_long_side(frame, THUMBNAIL_SIDE), cv2.COLOR_BGR2GRAY)
        thumbnail, recent = cv2.blur(grey.astype(np.float32), (2, 2)), self._recent
        if frame.shape != self._shape:
            recent.clear()
            self._shape, self._as_read, self._read_at = frame.shape, thumbnail, -np.inf
            self._unread = np.ones(thumbnail.shape, bool)
        recent.append((now, thumbnail))
        while len(recent) > 1 and now - recent[1][0] >= self._seconds_to_rest:
            recent.popleft()
        limit = CHANGE * max(DARKEST_WHITE, float(np.percentile(thumbnail, 99.5)))
        moving = np.ptp([earlier for _, earlier in recent], axis=0) > limit
        self._still = ~_widened(moving) & (now - recent[0][0] >= self._seconds_to_rest)
        # Comparing with the picture as it was read catches a slide too slow to count as movement.
        self._unread |= moving | (np.abs(thumbnail - self._as_read) > limit)

    @property
    def frames_at_rest(self) -> int:
        """In how many of the latest frames the still parts have been still."""
        return len(self._recent)

    @property
    def all_still(self) -> bool:
        return bool(self._still.all())

    @property
    def is_mostly_still(self) -> bool:
        return bool(self._still.mean() > MOSTLY_STILL)

    @property
    def is_worth_reading(self) -> bool:
        is_due = self.all_still or self._recent[-1][0] - self._read_at >= SECONDS_BETWEEN_BUSY_READS
        return is_due and bool((self._unread & self._still).any())

    def mark_read(self) -> None:
        self._read_at, thumbnail = self._recent[-1]
        self._as_read = np.where(self._still, thumbnail, self._as_read)
        self._unread &= ~self._still

    @property
    def unread_box(self) -> tuple[complex, complex]:
        """The top left and bottom right of all that has moved since it was last read."""
        x, y, width, height = cv2.boundingRect(self._unread.astype(np.uint8))
        scale = max(self._shape[:2]) / THUMBNAIL_SIDE
        return complex(x, y) * scale, complex(x + width, y + height) * scale

    def is_still_at(self, point: complex) -> bool:
        cell = point * THUMBNAIL_SIDE / max(self._shape[:2])
        row, column = np.clip([int(cell.imag), int(cell.real)], 0, np.array(self._still.shape) - 1)
        return bool(self._still[row, column])

    def is_still_within(self, points: Picture) -> bool:
        """Everywhere inside the outline of these points."""
        outline = cv2.convexHull((points * THUMBNAIL_SIDE / max(self._shape[:2])).astype(np.int32))
        inside = cv2.fillConvexPoly(np.zeros(self._still.shape, np.uint8), outline, 1)
        return bool(self._still[inside > 0].all())


def _widened(mask: Picture) -> Picture:
    return cv2.dilate(mask.astype(np.uint8), np.ones((5, 5), np.uint8)).astype(bool)
