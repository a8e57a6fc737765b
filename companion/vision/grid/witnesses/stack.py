"""The column's stack: with its top card gone, the next one shows a little to one side."""

import math
from functools import cached_property

import cv2
import numpy as np

from companion.games.sight import CENTRE_ROW
from companion.vision.pictures import Picture

from ..layout import COLUMNS
from ..outline import outline_in, turned
from ..plan import Plan
from .light import logs, narrow_change, relit

OVERLAPPED = 25
"""The end of a stack that the new card may lie over."""
WIDEST_CHANGE, CHANGED_PERCENTILE, NOISE = 5, 97, 0.5
NUDGE_SHIFT, RIGID_SHIFT, RIGID_SHARE = 4.5, 1.5, 0.25
"""A stack was nudged if it moved that far; or less far, if moving it back leaves only this share of the change."""
UNCHANGED, HARDLY_CHANGED, SLIGHTLY_CHANGED, PLAINLY_CHANGED = 1.2, 1.45, 1.6, 2.0
LEAST_SHIFT, STANDS_OUT, BORNE_OUT = 0.5, 4, 1.35
"""A top that seems to have moved that far is never called unchanged. It has plainly changed if it moved so many times
further than another, and changed so many times more: noise, as between two photos, hides most of a change."""
STILL_A_BACK = 0.8
"""The least correlation of a stack with its earlier self, below which it is under a hand."""
_STILL, _UNTIL = np.eye(2, 3, dtype=np.float32), (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-4)


def top_change(before: Plan, after: Plan, row: int, column: int) -> float | None:
    """How many times more that stack changed than others did. None if it was nudged, or is hidden."""
    ours, *others = (_Top(before, after, row, (column + step) % COLUMNS) for step in range(COLUMNS))
    # Noise, or a phone's new point of view, changes every stack a little.
    change = ours.change() / min(other.change() for other in others)
    if change > PLAINLY_CHANGED:
        return None if ours.was_disturbed() else change
    if ours.shift < LEAST_SHIFT:
        return change
    has_crept = ours.shift < NUDGE_SHIFT and any(ours.shift > STANDS_OUT * other.shift for other in others)
    return PLAINLY_CHANGED if has_crept and change > BORNE_OUT else max(change, HARDLY_CHANGED)


class _Top:
    """A stack in both plans, set upright."""

    def __init__(self, before: Plan, after: Plan, row: int, column: int) -> None:
        old, new = before.square(CENTRE_ROW, column), after.square(CENTRE_ROW, column)
        stack = outline_in(old)
        self._old, self._new = (logs(turned(square, stack.turn)) for square in (relit(old, new), new))
        (left, right), (top, bottom) = stack.sides, stack.ends
        top, bottom = (top + OVERLAPPED, bottom) if row == 0 else (top, bottom - OVERLAPPED)
        self._box = np.zeros(old.shape[:2], np.uint8)
        cv2.rectangle(self._box, (left - 2, top - 2), (right + 2, bottom + 2), 1, -1)
        self._corners = np.array([(x, y, 1) for x in (left, right) for y in (top, bottom)])

    def change(self, motion: Picture | None = None) -> float:
        old = self._old if motion is None else turned(self._old, cv2.invertAffineTransform(motion))
        changes = narrow_change(old, self._new, WIDEST_CHANGE)[self._box > 0].mean(axis=1)
        return float(np.percentile(changes, CHANGED_PERCENTILE)) + NOISE

    def was_disturbed(self) -> bool:
        likeness, motion = self._best_match
        is_rigid = self.shift > RIGID_SHIFT and self.change(motion) < RIGID_SHARE * self.change()
        return is_rigid or self.shift > NUDGE_SHIFT or likeness < STILL_A_BACK

    @property
    def shift(self) -> float:
        """How far its corners have moved."""
        motion = self._best_match[1]
        return math.inf if motion is None else float(np.linalg.norm(self._corners @ (motion - _STILL).T, axis=1).max())

    @cached_property
    def _best_match(self) -> tuple[float, Picture | None]:
        """The correlation, and the motion that gives it."""
        new, old = self._new.mean(axis=2), self._old.mean(axis=2)
        try:
            return cv2.findTransformECC(new, old, _STILL.copy(), cv2.MOTION_EUCLIDEAN, _UNTIL, self._box, 1)
        except cv2.error:  # they are too unlike to converge
            return 0, None
