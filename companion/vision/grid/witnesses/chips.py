"""The pot: a bought card is paid for."""

import cv2
import numpy as np

from ..plan import Plan
from .light import logs

CHIP_WIDTH, WIDEST_MARK, CONTRAST, MARKED_SHARE = 60, 10, 15, 0.2
"""A chip has arrived if this share of a patch of its size has changed by that many per cent."""


def chip_arrived(before: Plan, after: Plan) -> bool:
    old, new = logs(before.pot()), logs(after.pot())
    # An edge that both have may be a pixel out.
    slack = np.minimum(*(cv2.morphologyEx(one, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) for one in (old, new)))
    change = cv2.convertScaleAbs(new - old, alpha=100, beta=128)
    marks = cv2.absdiff(change, cv2.medianBlur(change, 2 * WIDEST_MARK + 1))  # a change of light is broad
    is_changed = (marks - 100 * slack).max(axis=2) > CONTRAST
    return bool(cv2.blur(is_changed.astype(np.float32), (CHIP_WIDTH, CHIP_WIDTH)).max() > MARKED_SHARE)
