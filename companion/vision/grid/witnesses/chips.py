"""The pot: a bought card is paid for."""

import cv2
import numpy as np

from ..plan import Plan
from .light import logs, narrow_change

CHIP_WIDTH, WIDEST_MARK, CONTRAST, MARKED_SHARE = 60, 10, 15, 0.2
"""A chip has arrived if this share of a patch of its size has changed by that many per cent."""


def chip_arrived(before: Plan, after: Plan) -> bool:
    old, new = logs(before.pot()), logs(after.pot())
    # An edge that both have may be a pixel out.
    slack = np.minimum(*(cv2.morphologyEx(one, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) for one in (old, new)))
    is_changed = (narrow_change(old, new, WIDEST_MARK) - 100 * slack).max(axis=2) > CONTRAST
    return bool(cv2.blur(is_changed.astype(np.float32), (CHIP_WIDTH, CHIP_WIDTH)).max() > MARKED_SHARE)
