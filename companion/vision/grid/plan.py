"""The grid as if seen from straight above, at one scale, so that two pictures of it can be compared."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from companion.games.sight import CENTRE_ROW
from companion.vision.pictures import Picture

from .layout import COLUMNS, ROWS, Layout
from .outline import BLACK, CARD_WIDTH

CARD_REACH = 66
"""From the middle of a usual card to its index."""
SQUARE_WIDTH, SQUARE_HEIGHT = 180, 220
"""The patch round one place, with room for a card that is off it."""
POT_WIDTH = 200
"""The table beside column 1, where the chips go."""
LEAST_POINTS, LEAST_AGREEING = 12, 0.25
"""The number of points to track, and the share of them that must fit one homography."""
FLAT_PERCENTILE, ABOVE_NOISE = 30, 2
"""An edge must be so many times stronger than the flat parts, or in a dim room most points tracked would be noise."""
WHITER, BLANK = 1.2, 0.05
"""How much whiter a face is than a back at least, and how much a plain back's colour varies at most."""


@dataclass(frozen=True)
class Plan:
    picture: Picture
    layout: Layout
    """Where the grid lay in the picture that this was made from."""
    step: tuple[float, float]
    """From one column to the next, and one row to the next."""

    @classmethod
    def of(cls, picture: Picture, layout: Layout, step: tuple[float, float]) -> "Plan":
        size = round(step[0] * (COLUMNS - 1)) + SQUARE_WIDTH + POT_WIDTH, round(step[1] * (ROWS - 1)) + SQUARE_HEIGHT
        shrink = max(1, round(layout.step / step[0]))
        small = picture if shrink == 1 else cv2.resize(picture, None, None, 1 / shrink, 1 / shrink, cv2.INTER_AREA)
        to_small = np.diag([1, 1, shrink]) @ layout.to_picture @ np.linalg.inv(_to_plan(step))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cls(cv2.warpPerspective(small, to_small, size, None, flags, cv2.BORDER_REPLICATE), layout, step)

    @classmethod
    def to_scale(cls, picture: Picture, layout: Layout, reach: float) -> "Plan":
        """The first plan of a deal. `reach` is the size of a card in the picture."""
        across, down = np.array([layout.step, np.hypot(*layout.towards_last_row) / 2]) * CARD_REACH / reach
        return cls.of(picture, layout, (across, down))

    def again(self, picture: Picture, guess: Layout) -> "Plan | None":
        """The plan of a later picture, lined up with this one. None if the grid is not about where `guess` has it."""
        # Optical flow on edges, which the light does not change.
        points = cv2.goodFeaturesToTrack(self._edges, 150, 0.03, 25)
        if points is None or len(points) < LEAST_POINTS:
            return None
        rough = Plan.of(picture, guess, self.step)._edges
        moved = cv2.calcOpticalFlowPyrLK(self._edges, rough, points, points.copy(), winSize=(41, 41), maxLevel=2)[0]
        to_rough, agreeing = cv2.findHomography(points, moved, cv2.RANSAC, 0.7)
        if to_rough is None or agreeing.mean() < LEAST_AGREEING:
            return None
        to_plan = _to_plan(self.step)
        return Plan.of(picture, Layout(guess.to_picture @ np.linalg.inv(to_plan) @ to_rough @ to_plan), self.step)

    def square(self, row: int, column: int) -> Picture:
        """The patch round one place, counted from 0."""
        patch = self.picture[round(row * self.step[1]) :, POT_WIDTH + round(column * self.step[0]) :]
        return patch[:SQUARE_HEIGHT, :SQUARE_WIDTH].astype(np.float32)

    def pot(self) -> Picture:
        """The table beside column 1."""
        return self.picture[:, : POT_WIDTH + (SQUARE_WIDTH - CARD_WIDTH) // 4].astype(np.float32)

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

    @cached_property
    def _edges(self) -> Picture:
        """Edges in any colour, since a back may be as bright as the table. A face's must not drown the backs'."""
        logs = np.log(cv2.GaussianBlur(self.picture, (0, 0), 1.5).astype(np.float32) + BLACK)
        steps = cv2.transform(cv2.morphologyEx(logs, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)), np.ones((1, 3)))
        noise = np.percentile(steps[::4, ::4], FLAT_PERCENTILE)
        return np.asarray(cv2.convertScaleAbs(np.sqrt(np.maximum(steps, ABOVE_NOISE * noise)), alpha=170))


def _to_plan(step: tuple[float, float]) -> Picture:
    return np.array([[step[0], 0, POT_WIDTH + SQUARE_WIDTH / 2], [0, step[1], SQUARE_HEIGHT / 2], [0, 0, 1]])
