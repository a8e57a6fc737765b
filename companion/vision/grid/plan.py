"""The grid as if seen from straight above, at one scale, so that two pictures of it can be compared."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.games.sight import CENTRE_ROW
from companion.vision.pictures import Picture

from .layout import COLUMNS, ROWS, Layout

CARD_WIDTH, CARD_HEIGHT, CARD_REACH = 100, 140, 64
SQUARE_WIDTH, SQUARE_HEIGHT = 180, 220
"""The patch round one place, with room for a card that is off it."""
LEAST_POINTS, LEAST_AGREEING = 12, 0.25
"""The number of points to track, and the share of them that must fit one homography."""
WHITER, BLANK = 1.2, 0.05
"""How much whiter a face is than a back at least, and how much a plain back's colour varies at most."""
BLACK = 12.0
"""Added before taking logs, so that noise in the dark is no change."""


@dataclass(frozen=True)
class Plan:
    picture: Picture
    step: tuple[float, float]
    """From one column to the next, and one row to the next."""

    @classmethod
    def of(cls, picture: Picture, layout: Layout, reach: float) -> "Plan":
        """`reach` is the size of a card in the picture."""
        step = layout.step * CARD_REACH / reach, float(np.hypot(*layout.towards_last_row)) / 2 * CARD_REACH / reach
        size = round(step[0] * (COLUMNS - 1)) + SQUARE_WIDTH, round(step[1] * (ROWS - 1)) + SQUARE_HEIGHT
        shrink = max(1, round(reach / CARD_REACH))
        small = picture if shrink == 1 else cv2.resize(picture, None, None, 1 / shrink, 1 / shrink, cv2.INTER_AREA)
        to_plan = np.array([[step[0], 0, SQUARE_WIDTH / 2], [0, step[1], SQUARE_HEIGHT / 2], [0, 0, 1]])
        to_small = np.diag([1, 1, shrink]) @ layout.to_picture @ np.linalg.inv(to_plan)
        return cls(_warped(small, to_small, size), step)

    def square(self, row: int, column: int) -> Picture:
        """The patch round one place, counted from 0."""
        patch = self.picture[round(row * self.step[1]) :, round(column * self.step[0]) :]
        return patch[:SQUARE_HEIGHT, :SQUARE_WIDTH].astype(np.float32)

    def shows_a_back(self, row: int, column: int) -> bool:
        """Whether the middle of that square is no whiter than the stacks' are."""
        places = [(row, column), *((CENTRE_ROW, stack) for stack in range(COLUMNS))]
        ours, *stacks = (np.percentile(self._middle(*place).min(axis=2), 75) + BLACK for place in places)
        return bool(ours < WHITER * max(stacks))

    def is_blank(self, row: int, column: int) -> bool:
        mean, spread = cv2.meanStdDev(cv2.blur(self._middle(row, column), (3, 3)))
        return bool(np.mean(spread / (mean + BLACK)) < BLANK)

    def _middle(self, row: int, column: int) -> Picture:
        top, left = SQUARE_HEIGHT // 3, SQUARE_WIDTH // 3
        return self.square(row, column)[top:-top, left:-left]

    def aligned_with(self, later: "Plan") -> "Plan | None":
        """This plan moved onto a later one.

        None if they do not match. A phone may have gone round the table, which swaps the rows.
        """
        size = later.picture.shape[1::-1]
        same_way = cv2.resize(self.picture, size)
        for picture in (same_way, cv2.flip(same_way, 0)):
            if (to_earlier := _homography(later.picture, picture)) is not None:
                return Plan(_warped(picture, to_earlier, size), later.step)
        return None


def _warped(picture: Picture, to_picture: Picture, size: tuple[int, ...]) -> Picture:
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(picture, to_picture, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _homography(source: Picture, target: Picture) -> Picture | None:
    """From one picture to another much like it, by optical flow on their edges, which the light does not change."""
    one, other = _edges(source), _edges(target)
    points = cv2.goodFeaturesToTrack(one, 150, 0.03, 25)
    if points is None or len(points) < LEAST_POINTS:
        return None
    moved = cv2.calcOpticalFlowPyrLK(one, other, points, points.copy(), winSize=(41, 41), maxLevel=1)[0]
    homography, agreeing = cv2.findHomography(points, moved, cv2.RANSAC, 0.7)
    return homography if homography is not None and agreeing.mean() > LEAST_AGREEING else None


def _edges(picture: Picture) -> Picture:
    """In any colour, since a back may be just as bright as the table. The new face's must not drown the backs'."""
    logs = np.log(cv2.GaussianBlur(picture, (0, 0), 1.5).astype(np.float32) + BLACK)
    steps = cv2.morphologyEx(logs, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return cv2.convertScaleAbs(np.sqrt(cv2.transform(steps, np.ones((1, 3)))), alpha=170)
