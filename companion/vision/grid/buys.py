"""Telling a bought card from a flipped one, by comparing plans of the grid from before and after it arrived.

There are two witnesses. A flip takes the back away, where a buy leaves its edge showing under the new card. And a buy
changes the top of that column's stack. Lengths are in pixels of a plan, and evidence is positive for a buy.
"""

import math

import cv2
import numpy as np

from companion.games.sight import CENTRE_ROW, Drawn
from companion.vision.pictures import Picture

from .layout import COLUMNS
from .outline import outline_in, turned
from .plan import BLACK, CARD_HEIGHT, CARD_WIDTH, Plan

ENOUGH_EVIDENCE = 0.45
POOR_FIT = 0.009
"""Above this misfit the back's edge was not found, and the square says nothing."""
STILL_SHIFT, SLIGHT_SHIFT, NUDGE_SHIFT = 0.17, 0.7, 4.5
"""How far the top of a stack seems to move: when untouched, by noise at worst, and when the next card shows."""
UNTOUCHED, UNTOUCHED_BUT_PLAIN, SLIGHTLY_MOVED, LIFTED = -0.55, -0.3, 0.25, 0.7
"""The evidence of a stack. A plain or squared one may look the same without its top card."""
STANDS_OUT = 2.5
"""How many times further than another stack's its top must have moved."""
CHANGE, RIGID_PIXELS, RIGID_SHIFT = 0.08, 30, 2.0
"""A stack that moves this far, with fewer pixels changed by that much in any other way, was nudged too."""
STILL_A_BACK = 0.9
"""The least correlation of a stack with its earlier self, below which it is under a hand or lost in noise."""
OVERLAPPED = 25
"""The end of a stack that the new card may lie over."""

DEPTHS, TABLE_DEPTH, PIECES = np.arange(-7, 6), 3, 6
"""Each edge of the back is sampled at these distances outside it, and averaged along so many pieces."""
SHIFTS, TWISTS = np.arange(-20, 20.1, 0.5), np.radians(np.arange(-12, 12.1, 0.5))
GROWTHS, EDGES = np.arange(-1, 1.1, 0.5), np.arange(-8, 7.1, 0.5)
"""The poses tried for the new card, against the back's, and the places that they give each piece of its edge."""
BLUR, SHADOW, MARGIN = 2.5, 0.12, 3.5
"""The width of an edge, the darkness of the shadow beside it, and the blank paper inside it."""
WORST_MISFIT, WORST_MISFIT_IN_PRINT = 0.1, 0.003


def bought_or_flipped(before: Plan, after: Plan, row: int, column: int) -> Drawn | None:
    """How the face on that square came to be there, where `before` has a back. None if the pictures do not say."""
    if (earlier := before.aligned_with(after)) is None:
        return None
    paper = _paper(after.square(row, column))
    as_a_buy, as_a_flip = _square_misfits(*_lit_alike(earlier.square(row, column), after.square(row, column), paper))

    def stack_shift(column: int) -> float:
        return _top_shift(*_lit_alike(earlier.square(CENTRE_ROW, column), after.square(CENTRE_ROW, column), paper), row)

    # Noise, or a phone's new point of view, moves every stack a little. Two others show how much.
    shift, others = stack_shift(column), (stack_shift((column + step) % COLUMNS) for step in (2, 3))
    evidence = math.log(as_a_flip / as_a_buy) if min(as_a_buy, as_a_flip) < POOR_FIT else 0
    if shift < STILL_SHIFT:
        evidence += UNTOUCHED_BUT_PLAIN if after.is_blank(CENTRE_ROW, column) else UNTOUCHED
        return "flipped" if evidence < -ENOUGH_EVIDENCE else None
    if shift < NUDGE_SHIFT and any(shift > STANDS_OUT * other for other in others):
        evidence += SLIGHTLY_MOVED if shift < SLIGHT_SHIFT else LIFTED
    return None if abs(evidence) < ENOUGH_EVIDENCE else "bought" if evidence > 0 else "flipped"


def _paper(square: Picture) -> Picture:
    """The colour of the face-up card in the middle of a square."""
    face = square[len(square) // 4 : -len(square) // 4 : 2, square.shape[1] // 4 : -square.shape[1] // 4 : 2]
    brightness = face.sum(axis=2)
    return np.asarray(np.median(face[brightness >= np.percentile(brightness, 75)], axis=0))


def _lit_alike(before: Picture, after: Picture, paper: Picture) -> tuple[Picture, Picture]:
    """Their logs, with paper at 0 and the earlier lit as the later is, by a sloping fit to what lies round the card."""
    rows, columns = np.mgrid[: len(before), : before.shape[1]]
    terms = np.dstack([np.ones_like(rows), rows, columns]).astype(np.float32)
    is_round = (abs(rows - rows.mean()) > CARD_HEIGHT * 0.6) | (abs(columns - columns.mean()) > CARD_WIDTH * 0.6)
    gains = np.log((cv2.blur(after, (5, 5)) + 1) / (cv2.blur(before, (5, 5)) + 1))[::4, ::4][is_round[::4, ::4]]
    places, errors = terms[::4, ::4][is_round[::4, ::4]], np.abs(gains - np.median(gains, axis=0)).sum(axis=1)
    for _ in range(3):
        fitting = errors <= np.percentile(errors, 70)
        slope = np.linalg.lstsq(places[fitting], gains[fitting], rcond=None)[0]
        errors = np.abs(gains - places @ slope).sum(axis=1)
    relit = before * np.exp(cv2.transform(terms, slope.T))
    return np.log((relit + BLACK) / (paper + BLACK)), np.log((after + BLACK) / (paper + BLACK))


def _square_misfits(before: Picture, after: Picture) -> Picture:
    """How badly the later picture fits a card laid on the back, and one laid on bare table, each at its best pose."""
    back = outline_in(before)
    before, after = (np.exp(turned(one, back.turn)) for one in (before, after))
    sides = _edge_misfits(before, after, back.sides, back.ends, TWISTS)
    ends = _edge_misfits(cv2.transpose(before), cv2.transpose(after), back.ends, back.sides, -TWISTS)
    return np.asarray((sides + ends).min(axis=1) / 2 + 1e-6)


def _edge_misfits(
    before: Picture, after: Picture, sides: tuple[int, int], ends: tuple[int, int], twists: Picture
) -> Picture:
    """Along the back's left and right edges: for a buy and a flip, and each twist, the misfit at the best shift."""
    rows = slice(ends[0] + 10, ends[1] - 10)
    along = ((np.arange(PIECES) + 0.5) / PIECES - 0.5) * (rows.stop - rows.start)
    inside = (EDGES[:, None] - DEPTHS)[:, None]
    face = (0.5 + inside / BLUR).clip(0, 1)[..., None]
    ground = (1 - face) * (1 - SHADOW * np.exp(-((inside + 1) ** 2)))[..., None]
    misfits = []
    for edge, outwards in zip(sides, (-1, 1), strict=True):
        strips = (one[rows].take(edge + outwards * DEPTHS, axis=1, mode="clip") for one in (before, after))
        old, new = (cv2.resize(strip, (len(DEPTHS), PIECES), interpolation=cv2.INTER_AREA) for strip in strips)
        bare = np.where(DEPTHS[:, None] < TABLE_DEPTH, old[:, DEPTHS == TABLE_DEPTH], old)
        errors = ((face + ground * np.array([old, bare])[:, None] - new) ** 2).mean(axis=-1)
        by_edge = np.minimum(errors, np.where(inside > MARGIN, WORST_MISFIT_IN_PRINT, WORST_MISFIT)).mean(axis=-1)
        places = outwards * (SHIFTS[:, None, None] + twists[:, None] * along) + GROWTHS[:, None, None, None]
        numbers = ((places - EDGES[0]) / (EDGES[1] - EDGES[0])).round().astype(int).clip(0, len(EDGES) - 1)
        misfits.append(by_edge[:, numbers, np.arange(PIECES)].mean(axis=-1))
    return np.asarray(np.mean(misfits, axis=0).min(axis=(1, 2)))


def _top_shift(before: Picture, after: Picture, row: int) -> float:
    """How far the top of a stack has moved. Infinite if the whole stack was nudged, or it is under a hand."""
    stack = outline_in(before)
    (left, right), (top, bottom) = stack.sides, stack.ends
    top, bottom = (top + OVERLAPPED, bottom) if row == 0 else (top, bottom - OVERLAPPED)
    box = cv2.rectangle(np.zeros(before.shape[:2], np.uint8), (left - 2, top - 2), (right + 2, bottom + 2), 1, -1)
    old, new = (cv2.GaussianBlur(turned(one.mean(axis=2), stack.turn), (0, 0), 0.8) for one in (before, after))
    still, criteria = np.eye(2, 3, dtype=np.float32), (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-4)
    try:
        likeness, motion = cv2.findTransformECC(new, old, still.copy(), cv2.MOTION_EUCLIDEAN, criteria, box, 1)
    except cv2.error:  # they are too unlike to converge
        return math.inf
    corners = np.array([(x, y, 1) for x in (left, right) for y in (top, bottom)])
    shift = np.linalg.norm(corners @ (motion - still).T, axis=1).max()
    unexplained = cv2.convertScaleAbs(new - turned(old, cv2.invertAffineTransform(motion)), alpha=100, beta=128)
    # What is left of a change of light is broad, and a card's edge is narrow.
    changed = (cv2.absdiff(unexplained, cv2.medianBlur(unexplained, 11))[box > 0] > 100 * CHANGE).sum()
    is_rigid = shift > RIGID_SHIFT and changed < RIGID_PIXELS
    return math.inf if is_rigid or (shift >= STILL_SHIFT and likeness < STILL_A_BACK) else float(shift)
