"""Telling paper and print from the cloth and from chips, by colour and outline. These cost far less than a network."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.pictures import Picture

from . import thresholds as t
from .detection import Detection, Floats
from .preprocessing import Framing, Pyramid

_OVER_AN_INDEX = (np.linspace(-0.45, 0.45, 7)[:, None] + 1j * np.linspace(-0.2, 0.2, 4)).ravel()
_SURROUNDINGS = Framing(24, 24, 6)
_ACROSS, _ALONG = np.abs(np.mgrid[:24, :24][::-1] - 11.5) / _SURROUNDINGS.size
_OUTWARDS = np.maximum(_ACROSS / 0.78, _ALONG / 1.1)
"""For each pixel of that framing: 0 in the middle of a card, and 1 on its edge."""
_AROUND = (_OUTWARDS > 1.4) & (np.hypot(_ACROSS, _ALONG) < 2)
_DISC_CROP = Framing(96, 96, 24)
VIEW = Framing(144, 192, 72)
"""A whole card, large enough to tell its design."""


def papers_under(pyramid: Pyramid, indices: Sequence[Detection]) -> Floats:
    """For each index, the colour of what it is printed on, white-balanced."""
    scale, picture = next(iter(pyramid.small_inputs.items()))
    centres, ups = np.array([(one.centre, one.up) for one in indices]).T[..., None]
    points = (centres + ups * _OVER_AN_INDEX) / scale
    rows = points.imag.round().astype(int).clip(0, picture.shape[0] - 1)
    colours = picture[rows, points.real.round().astype(int).clip(0, picture.shape[1] - 1)]
    return np.sort(colours, axis=1)[:, round(t.PAPER_SHARE * len(_OVER_AN_INDEX))].astype(np.float32)


def are_on_paper(pyramid: Pyramid, indices: Sequence[Detection], known: Sequence[Detection]) -> NDArray[np.bool_]:
    """For each index, whether its ground is about as pale as that of any of the `known` ones."""
    papers = papers_under(pyramid, [*indices, *known])
    is_as_pale = papers[: len(indices), None] >= t.SAME_PAPER * papers[len(indices) :]
    return np.asarray(np.any(is_as_pale.all(axis=2), axis=1))


def novelty(pyramid: Pyramid, face: Detection, part: tuple[float, float], paper: Floats | None = None) -> float:
    """The share of a face that has colours which are rare round it, and unlike `paper`.

    `part` says from where to where, with 0 for its middle and 1 for its edge.
    """
    view = pyramid.balanced(pyramid.crop(face, _SURROUNDINGS))
    inside = view[(part[0] <= _OUTWARDS) & (part[1] > _OUTWARDS)]
    distances, _ = cv2.batchDistance(inside, view[_AROUND], cv2.CV_32S, normType=cv2.NORM_L1, K=t.COMMON_COLOUR)
    is_new = distances[:, -1] > t.OTHER_COLOUR
    return float(np.mean(is_new if paper is None else is_new & (inside < t.SAME_PAPER * paper).any(axis=1)))


def is_cloth(pyramid: Pyramid, face: Detection, known: Sequence[Detection]) -> bool:
    """Whether a face is only more of the pattern round it, and darker than the paper of the `known` indices."""
    return novelty(pyramid, face, (0, 0.75)) < t.STANDS_OUT and not are_on_paper(pyramid, [face], known)[0]


def is_printed_to_its_border(pyramid: Pyramid, outline: Detection, paper: Floats) -> bool:
    """Whether what lies just inside a card's outline is mostly darker than that paper, as on a back."""
    view = pyramid.balanced(pyramid.crop(outline, _SURROUNDINGS))
    band = view[(t.INSIDE_A_BORDER[0] < _OUTWARDS) & (t.INSIDE_A_BORDER[1] > _OUTWARDS)]
    return bool((band < t.SAME_PAPER * paper).any(axis=1).mean() > t.PRINTED_TO_THE_BORDER)


def resemblance(view: Picture, other: Picture) -> float:
    """How well two cards match as they lie in a `VIEW`, up to 1."""
    return float(cv2.matchTemplate(cv2.pyrDown(view), cv2.pyrDown(other)[16:-16, 15:-15], cv2.TM_CCOEFF_NORMED).max())


def chips_among(pyramid: Pyramid, faces: list[Detection]) -> list[Detection]:
    """The faces that are round. Only among several is one that lies on a larger disc a chip, and no card on a mat."""
    chips = [face for face in faces if is_on_a_disc(pyramid, face, t.DISC_ROUND_A_FACE)]
    are_several = len(chips) >= t.CHIPS_ON_A_TABLE
    return [face for face in chips if are_several or is_on_a_disc(pyramid, face, t.TOO_SMALL_FOR_A_CARD)]


def is_on_a_disc(pyramid: Pyramid, thing: Detection, radii: tuple[float, float]) -> bool:
    """Whether a round outline encloses it, with a radius between those, in its own sizes. It may be seen at a slant."""
    view = pyramid.crop(Detection(thing.centre, 0, thing.size * radii[1] / 1.5), _DISC_CROP)
    unit, middle = 1.5 * _DISC_CROP.size / radii[1], (_DISC_CROP.width / 2, _DISC_CROP.height / 2)
    _, pale = cv2.threshold(np.minimum.reduce(cv2.split(view)), 0, 1, cv2.THRESH_OTSU)
    edges = cv2.dilate(cv2.Canny(pyramid.balanced(view), 60, 160), np.ones((2, 2), np.uint8))
    for mask in (pale, edges):
        for outline in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            if len(outline) > 20 and cv2.pointPolygonTest(hull := cv2.convexHull(outline), middle, True) > unit / 3:
                area = cv2.contourArea(hull)
                is_filled = cv2.contourArea(outline) > t.DISC_FILL * area
                if radii[0] < math.sqrt(area / math.pi) / unit < radii[1] and is_filled and _is_an_ellipse(hull):
                    return True
    return False


def _is_an_ellipse(outline: Picture) -> bool:
    """By Flusser's first affine invariant, which is 1 here for any ellipse, 1.02 for a hexagon and 1.1 for a card."""
    moments = cv2.moments(outline)
    return 16 * math.pi**2 * (moments["nu20"] * moments["nu02"] - moments["nu11"] ** 2) < t.ROUND
