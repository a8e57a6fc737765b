"""Plain advice on a camera's picture, for set-up."""

import statistics
from collections.abc import Callable

import cv2
import numpy as np

from companion.poker.cards import UNREAD
from companion.poker.wording import counted

from .cards.pyramid import LONG_SIDES
from .cards.weighing import FoundCard
from .pictures import Picture, with_long_side

DARKEST_HIGHLIGHT = 45
WIDEST_EDGE = 5.0
"""In pixels of the finder's sharpest level, as is the next."""
SMALLEST_INDEX = 15
ADVICE = {
    "dark": "Too dark. Put a lamp over the table.",
    "blurred": "Blurred. Wipe the lens and focus it. A Module 3 focuses when the companion starts.",
    "mirrored": "The picture is mirrored, so no card can be read. Turn off the camera's mirror setting.",
    "high": "Too high: the cards are too small. Lower the camera, or mark a smaller area.",
    "empty": "No card can be read. Lay a few face up; if some are there, lower the camera.",
}


def advise(picture: Picture, read: Callable[[Picture], list[FoundCard]]) -> list[dict[str, str]]:
    """Each fault and what to do about it, or one line that says all is well."""
    grey = cv2.cvtColor(with_long_side(picture, LONG_SIDES[0]), cv2.COLOR_BGR2GRAY)
    cards = read(picture)
    sure = sum(found.sure for found in cards)
    is_plain = sure >= max(3, 0.8 * len(cards))
    heights = [found.corners[0].height * max(grey.shape) / max(picture.shape[:2]) for found in cards]
    faults = {
        "dark": np.percentile(grey, 99.8) < DARKEST_HIGHLIGHT,
        "blurred": _edge_width(grey) > WIDEST_EDGE,
        "mirrored": not is_plain and _evidence(read(cv2.flip(picture, 1))) > 1.25 * _evidence(cards) + 0.3,
        "high": bool(heights) and statistics.median(heights) < SMALLEST_INDEX,
    }
    faults["empty"] = not any(faults.values()) and all(found.card == UNREAD for found in cards)
    advice = [{"fault": name, "text": ADVICE[name]} for name, is_so in faults.items() if is_so]
    return advice or [{"fault": "", "text": f"Good: {counted(len(cards), 'card')} in view, {sure} read for sure."}]


def _evidence(cards: list[FoundCard]) -> float:
    return sum(found.confidence * (1 + found.sure) / 2 for found in cards)


def _edge_width(grey: Picture) -> float:
    """Contrast over slope, at the strongest edges. 0 for a picture with none."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 0.7)
    slope = cv2.magnitude(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)) / 8
    contrast = np.percentile(cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, np.ones((21, 21), np.uint8)), 99)
    return float(contrast / np.percentile(slope, 99.9)) if contrast > 25 else 0.0
