"""The column's stack: with its top card gone, the next one shows a little to one side."""

import cv2
import numpy as np

from companion.games.sight import CENTRE_ROW
from companion.vision.pictures import Picture

from ..layout import COLUMNS
from ..outline import outline_in, turned
from ..plan import Plan
from .light import logs, relit

OVERLAPPED = 25
"""The end of a stack that the new card may lie over."""
WIDEST_CHANGE, EDGE_LENGTH, CHANGED_PERCENTILE, NOISE = 7, 21, 97, 0.001
NUDGE_SHIFT, RIGID_SHIFT, RIGID_SHARE = 4.5, 1.5, 0.25
"""A stack was nudged if it moved that far; or less far, if moving it back leaves only this share of the change."""
UNCHANGED, SLIGHTLY_CHANGED, PLAINLY_CHANGED = 1.2, 1.6, 2.0
STILL_A_BACK = 0.8
"""The least correlation of a stack with its earlier self, below which it is under a hand."""
_STILL, _UNTIL = np.eye(2, 3, dtype=np.float32), (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-4)


def top_change(before: Plan, after: Plan, row: int, column: int) -> float | None:
    """How many times more that stack changed than others did. None if it was nudged, or is hidden."""
    ours, *others = (_Top(before, after, row, (column + step) % COLUMNS) for step in range(COLUMNS))
    # Noise, or a phone's new point of view, changes every stack a little.
    change = ours.change() / float(np.mean(sorted(other.change() for other in others)[:2]))
    return None if change > SLIGHTLY_CHANGED and ours.was_disturbed() else change


class _Top:
    """A stack in both plans, set upright."""

    def __init__(self, before: Plan, after: Plan, row: int, column: int) -> None:
        old, new = before.square(CENTRE_ROW, column), after.square(CENTRE_ROW, column)
        stack = outline_in(old)
        self._old, self._new = (logs(turned(square, stack.turn)) for square in (relit(old, new), new))
        (left, right), (top, bottom) = stack.sides, stack.ends
        top, bottom = (top + OVERLAPPED, bottom) if row == 0 else (top, bottom - OVERLAPPED)
        self._box = np.zeros(old.shape[:2], np.uint8)
        cv2.rectangle(self._box, (left - 3, top - 3), (right + 3, bottom + 3), 1, -1)
        self._corners = np.array([(x, y, 1) for x in (left, right) for y in (top, bottom)])

    def change(self, motion: Picture = _STILL) -> float:
        """Averaged along the card's edges, since the line that a plain card leaves is fainter than the noise."""
        change = self._new - turned(self._old, cv2.invertAffineTransform(motion))
        change -= cv2.blur(change, (WIDEST_CHANGE, WIDEST_CHANGE))  # a change of light is broad
        lines = (abs(cv2.blur(change, way)[self._box > 0]).mean(axis=1) for way in ((1, EDGE_LENGTH), (EDGE_LENGTH, 1)))
        return float(np.percentile(np.maximum(*lines), CHANGED_PERCENTILE)) + NOISE

    def was_disturbed(self) -> bool:
        new, old = self._new.mean(axis=2), self._old.mean(axis=2)
        try:
            likeness, motion = cv2.findTransformECC(new, old, _STILL.copy(), cv2.MOTION_EUCLIDEAN, _UNTIL, self._box, 1)
        except cv2.error:  # they are too unlike to converge
            return True
        shift = np.linalg.norm(self._corners @ (motion - _STILL).T, axis=1).max()
        is_rigid = shift > RIGID_SHIFT and self.change(motion) < RIGID_SHARE * self.change()
        return bool(is_rigid or shift > NUDGE_SHIFT or likeness < STILL_A_BACK)
