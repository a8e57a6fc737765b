"""Finding the grid from the outlines of the dealt cards, whatever their backs look like.

The card to beat gives their size and rough direction. The picture is turned and shrunk to match, every point is scored
for having a card's four edges round it, and the lattice of fifteen with the best total is taken.
"""

import cmath
import math
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.cards.detection import Detection
from companion.vision.pictures import Picture

from .layout import COLUMNS, PLACES, Layout, transformed

WIDTH, HEIGHT = 32, 45
"""A card in the working picture."""
REACH = 20.5
"""From its middle to an index."""
SPAN_X, SPAN_Y = 11 * WIDTH, 3 * HEIGHT
TURNS = np.radians([*range(-15, 16, 5), *range(80, 101, 10)])
"""Of the grid against the card to beat, which may lie crosswise."""
SHAPES = [(height * narrowing, height) for height in (0.88, 0.94, 1, 1.07) for narrowing in (0.9, 1)]
"""Of a card against the usual one: some decks have their indices nearer the corners, and bridge cards are narrower."""
SLACK = 5
"""Pixels by which a card laid by hand may be off the lattice."""
PLAIN_EDGE = 0.2
"""A steeper slope counts no more, or a bold emblem would outweigh the faint outline of a dark back."""
LEAST_OUTLINE, OUTLINE_SHARE, DISTINCT = 0.02, 0.3, 1.3
"""The least score of a card's outline: in itself, against the others', and theirs against the gaps'."""
COLUMN_STEPS, ROW_STEPS = np.arange(1.04, 1.75, 0.04) * WIDTH, np.arange(1.03, 1.65, 0.06) * HEIGHT
GAPS, DROPS = np.arange(1.05, 2.9, 0.12) * WIDTH, np.arange(-0.4, 0.41, 0.1) * HEIGHT


@dataclass(frozen=True)
class _Guess:
    total: float
    points: Picture
    scores: Picture
    to_picture: Picture


def layout_from_cards(picture: Picture, card_to_beat: Detection, least_cards: int) -> Layout | None:
    step = card_to_beat.size / REACH
    shrink = max(1, int(step))
    small = cv2.resize(picture, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    # On a logarithmic scale an edge in shadow counts as much as one in the light.
    levels = np.log(small.astype(np.float32) + 0.08 * float(np.percentile(small[::4, ::4], 99)) + 1)

    def guess(turn: float, width: float = 1, height: float = 1) -> _Guess:
        down, middle = cmath.rect(step, card_to_beat.angle + turn + math.pi), card_to_beat.centre
        across, down = -1j * down * width, down * height
        corner = middle - across * SPAN_X - down * SPAN_Y
        to_picture = np.array([(across.real, down.real, corner.real), (across.imag, down.imag, corner.imag), (0, 0, 1)])
        return _best_lattice(levels, shrink, to_picture)

    turn = max(TURNS, key=lambda turn: guess(turn).total)
    return _snapped(max((guess(turn, *shape) for shape in SHAPES), key=lambda one: one.total), least_cards)


def _best_lattice(levels: Picture, shrink: int, to_picture: Picture) -> _Guess:
    size, flags = (2 * SPAN_X, 2 * SPAN_Y), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    upright = cv2.warpAffine(levels, to_picture[:2] / shrink, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    scores = _outline_scores(upright)
    lenient = np.sqrt(cv2.dilate(scores, np.ones((2 * SLACK - 1,) * 2, np.uint8))) + 0.5 * np.sqrt(
        cv2.blur(scores, (5, 5))
    )

    # Axes: drop, row step, row; and side, gap, column step, column.
    ys = (SPAN_Y + DROPS[:, None, None] + ROW_STEPS[:, None] * np.arange(-1, 2)).round().astype(int)
    along = GAPS[:, None, None] + COLUMN_STEPS[:, None] * np.arange(COLUMNS)[::-1]
    xs = (SPAN_X + np.array([-1, 1])[:, None, None, None] * along).round().astype(int)
    totals = lenient[ys].sum(axis=2)[..., xs].sum(axis=-1)
    best = np.unravel_index(totals.argmax(), totals.shape)
    points = np.array([(x, y) for y in ys[best[:2]] for x in xs[best[2:]]])
    return _Guess(float(totals[best]), points, scores, to_picture)


def _outline_scores(upright: Picture) -> Picture:
    """High where all four edges of a card lie round a point. Averaging along an edge first cancels a back's pattern."""

    def edges(dx: int, dy: int, along: tuple[int, int], across: tuple[int, int]) -> Picture:
        slope = cv2.blur(cv2.Sobel(upright, -1, dx, dy, scale=1 / 4).clip(-PLAIN_EDGE, PLAIN_EDGE), along)
        return cv2.dilate(cv2.transform(np.abs(slope), np.full((1, 3), 1 / 3)), np.ones(across, np.uint8))

    sides, ends = edges(1, 0, (1, 23), (1, 5)), edges(0, 1, (19, 1), (5, 1))
    left, right = np.roll(sides, WIDTH // 2, axis=1), np.roll(sides, -WIDTH // 2, axis=1)
    top, bottom = np.roll(ends, HEIGHT // 2, axis=0), np.roll(ends, -(HEIGHT // 2), axis=0)
    return np.asarray(np.sqrt(np.sqrt(left * right * top * bottom) * np.minimum.reduce([left, right, top, bottom])))


def _snapped(guess: _Guess, least_cards: int) -> Layout | None:
    """Fit the lattice to the cards themselves, which allows for perspective, and check that they are there."""
    scores, points = cv2.blur(guess.scores, (3, 3)), guess.points.astype(np.float64)
    to_upright = None
    for reach in (2 * SLACK, SLACK + 2):
        peaks = np.array([_peak_near(scores, point, reach) for point in points])
        strengths = scores[peaks[:, 1], peaks[:, 0]]
        is_card = strengths > max(LEAST_OUTLINE, OUTLINE_SHARE * float(np.median(strengths)))
        if is_card.sum() < least_cards:
            return None
        to_upright, _ = cv2.findHomography(PLACES[is_card], peaks[is_card].astype(np.float64))
        if to_upright is None:
            return None
        points = transformed(to_upright, PLACES)
    assert to_upright is not None
    # A patterned cloth scores well everywhere; cards do not score on the gaps between them.
    gaps = transformed(to_upright, PLACES[[0, 1, 2, 3, 5, 6, 7, 8]] + 0.5).round().astype(int)
    between = scores[gaps[:, 1].clip(0, 2 * SPAN_Y - 1), gaps[:, 0].clip(0, 2 * SPAN_X - 1)]
    is_distinct = np.median(strengths) > DISTINCT * np.median(between)
    is_regular = np.median(np.linalg.norm(peaks - points, axis=1)[is_card]) < SLACK
    return Layout(guess.to_picture @ to_upright) if is_distinct and is_regular else None


def _peak_near(scores: Picture, point: Picture, reach: int) -> tuple[int, int]:
    left, top = np.clip(point.round() - reach, 0, np.array(scores.shape[::-1]) - 1).astype(int).tolist()
    x, y = cv2.minMaxLoc(scores[top : top + 2 * reach + 1, left : left + 2 * reach + 1])[3]
    return left + x, top + y
