"""Detecting face-up cards as wholes, so that one whose indices cannot be read is still noticed."""

import cmath
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.pictures import Picture

from . import thresholds as t
from .decoding import COLOURED_MAP, JOKER_MAP, PALE_MAP, STRIDE, decode_face, decode_faces
from .detection import Detection, Floats, even_odds, logit, sigmoid, suppress
from .networks import Networks
from .preprocessing import CLOSER_LOOK, WHITE_LEVEL, Pyramid, detector_input, white_of

REACH_OF_A_DIAGONAL, REACH_OF_A_PICTURE = 0.37, 0.48
SEARCHED_CELLS = 3
"""How far from the middle of a closer look its card is sought."""


class Faces(NamedTuple):
    """Whole cards, likeliest first. One card may be there several times."""

    pale: list[Detection]
    coloured: list[Detection]
    """Those printed in colour all over, such as backs."""
    outlines: list[Detection]
    """Pale shapes of a card's proportions that are not all pale inside, such as a back's border."""
    cropped: list[Detection]
    """The picture itself, while it may be cropped to one card."""

    def without(self, is_unwanted: Callable[[Detection], bool]) -> "Faces":
        return Faces(*([face for face in some if not is_unwanted(face)] for some in self))


def detect_faces(networks: Networks, pyramid: Pyramid) -> Faces:
    # The detector goes by print, and can overlook a card with hardly any.
    patches, coloured = dict(_card_shaped_patches(pyramid)), []
    pale = [patch for patch, paleness in patches.items() if paleness > t.PATCH_FILL]
    outlines = [patch for patch in patches if patch not in pale]
    for scale, picture in pyramid.small_inputs.items():
        (maps,) = networks.detect_cards(picture[None])
        pale += decode_faces(maps, scale, PALE_MAP)
        coloured += decode_faces(maps, scale, COLOURED_MAP)
    kinds = pale, coloured, outlines, [whole_picture(pyramid.picture)]
    return Faces(*(sorted(some, key=lambda face: -face.score) for some in kinds))


def whole_picture(picture: Picture) -> Detection:
    """The picture itself as a face, since one cropped to a card shows the detector no outline."""
    height, width = picture.shape[:2]
    angle, reach = 0 if width > height else -math.pi / 2, REACH_OF_A_PICTURE * max(width, height)
    return Detection(complex(width, height) / 2, angle, reach, score=t.LIKELY_FACE_SCORE, is_whole=True)


def look_closer(networks: Networks, pyramid: Pyramid, faces: list[Detection]) -> list[Detection]:
    """Run the detector on each face alone, upright and at the size it knows best, for its presence and joker odds.

    Returns the likeliest for each card, framed anew.
    """
    if not faces:
        return []
    crops = (pyramid.crop(face, CLOSER_LOOK) for face in faces)
    inputs = [detector_input(one, np.maximum(white_of(one), t.DEEPEST_SHADE * pyramid.white)) for one in crops]
    maps = networks.detect_cards(np.array(inputs))
    return suppress(sorted(map(reframed, faces, maps), key=lambda face: -face.presence), t.SAME_CARD_REFRAMED)


def has_corner(face: Detection, index: Detection) -> bool:
    """Whether an index lies and points as one of this card's would, and not as a neighbour's."""
    way = (index.centre - face.centre) / cmath.rect(face.size, index.angle)
    is_at_its_end = t.CORNER_ALONG[0] < way.real < t.CORNER_ALONG[1] and abs(way.imag) < t.CORNER_ACROSS
    return is_at_its_end or abs(way) < t.INNER_PART


def overlaps(face: Detection, other: Detection) -> bool:
    return face.distance_to(other) < t.SAME_CARD * max(face.size, other.size)


def is_outscored(face: Detection, rivals: list[Detection]) -> bool:
    """Whether the detector is surer of one of the rivals at the same place."""
    return any(overlaps(face, rival) and rival.score > face.score for rival in rivals)


def reframed(face: Detection, maps: Floats) -> Detection:
    """A face as the maps of its closer look show it."""
    middle = complex(CLOSER_LOOK.width, CLOSER_LOOK.height) / 2
    top, left = (int(along) // STRIDE - SEARCHED_CELLS for along in (middle.imag, middle.real))
    near = maps[PALE_MAP, top:, left:][: 2 * SEARCHED_CELLS + 1, : 2 * SEARCHED_CELLS + 1]
    column, row = np.add(cv2.minMaxLoc(near)[3], (left, top)).tolist()
    values = maps[:, row, column].tolist()
    seen = decode_face(complex(column, row), values)
    presence = sigmoid(t.HEAT_SLOPE * values[PALE_MAP] + t.HEAT_BIAS + logit(face.score))
    joker = sigmoid(t.JOKER_SLOPE * values[JOKER_MAP] + t.JOKER_BIAS)
    growth = max(t.MOST_SHRINKING, seen.size / CLOSER_LOOK.size)
    moved = face.moved((seen.centre - middle) * 1j / CLOSER_LOOK.size, growth=growth)
    return replace(moved if presence >= t.PLAINLY_A_CARD else face, presence=presence, odds=even_odds(joker))


def _card_shaped_patches(pyramid: Pyramid) -> Iterator[tuple[Detection, float]]:
    """Pale outlines of a card's shape, clear of the picture's edge, each with the share of it that is pale."""
    scale, picture = next(iter(pyramid.small_inputs.items()))
    _, pale = cv2.threshold(np.minimum(np.minimum.reduce(cv2.split(picture)), WHITE_LEVEL), 0, 1, cv2.THRESH_OTSU)
    for outline in cv2.findContours(pale, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        area = cv2.contourArea(outline)
        if area > t.PATCH_PIXELS and outline.min() > 0 and (outline + 1 < pale.shape[::-1]).all():
            centre, (width, height), degrees = cv2.minAreaRect(outline)
            shape = max(width / height, height / width)
            if area > t.PATCH_FILL * width * height and t.PATCH_SHAPE[0] < shape < t.PATCH_SHAPE[1]:
                angle = math.radians(degrees + 90 * (height > width))
                reach = REACH_OF_A_DIAGONAL * math.hypot(width, height) * scale
                left, top, across, down = cv2.boundingRect(outline)
                paleness = min(area, cv2.countNonZero(pale[top : top + down, left : left + across])) / (width * height)
                yield Detection(complex(*centre) * scale, angle, reach, score=t.PATCH_SCORE, is_whole=True), paleness
