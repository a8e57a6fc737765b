"""Reading JOKER down the corners of a face, in any ink.

The index detector finds only dark ink on pale paper, and nothing else tells a joker printed in colour from a back.
"""

import math
from dataclasses import replace

import cv2
import numpy as np

from companion.vision.pictures import Picture

from . import thresholds as t
from .decoding import decode_classes
from .detection import Detection, even_odds
from .faces import whole_picture
from .jokers import doubtful_joker
from .networks import Networks
from .preprocessing import Pyramid

TOP, ASIDE, USUAL_HEIGHT, OTHER_HEIGHTS = 0.99, 0.64, 0.85, (0.6, 1.15)
"""Where the word starts and how tall it may be, in reaches."""
CARD_SHAPE = 1.4


def jokers_by_word(networks: Networks, pyramid: Pyramid, faces: list[Detection]) -> dict[Detection, Detection]:
    """For each face that bears the word, a doubtful joker with that word as its indices."""
    glanced = _read(networks, pyramid, faces, (USUAL_HEIGHT,))
    likely = [face for face in faces if max(one.presence for one in glanced[face]) > t.HINT_OF_A_WORD]
    jokers = {}
    for face, more in _read(networks, pyramid, likely, OTHER_HEIGHTS).items():
        tried = sorted(glanced[face] + more, key=lambda one: -one.presence)
        ends = tried[0], next(one for one in tried if one.turn_from(tried[0]) > math.pi / 2)
        if (presence := (ends[0].presence + ends[1].presence) / 2) > t.LEGIBLE_WORD or ends[0].presence > t.CLEAR_WORD:
            jokers[face] = replace(doubtful_joker(face), presence=presence, odds=even_odds(joker=1), indices=ends)
    return jokers


def _read(
    networks: Networks, pyramid: Pyramid, faces: list[Detection], heights: tuple[float, ...]
) -> dict[Detection, list[Detection]]:
    """The word's places on each face, at both ends and those heights, each with the chance that it is there."""
    places = [(face, _place(pyramid, face, end, height)) for face in faces for end in (1, -1) for height in heights]
    if not places:
        return {}
    presences, odds = decode_classes(networks.classify([_dark_on_pale(pyramid.crop(one)) for _, one in places])[0])
    read: dict[Detection, list[Detection]] = {face: [] for face in faces}
    for (face, place), chance in zip(places, (presences * odds[:, -1]).tolist(), strict=True):
        read[face].append(replace(place, presence=chance, odds=even_odds(joker=1)))
    return read


def _place(pyramid: Pyramid, face: Detection, end: int, height: float) -> Detection:
    # A picture cropped to one card may have been stretched to a square.
    is_the_picture = face.size == whole_picture(pyramid.picture).size
    widening = max(1, min(pyramid.picture.shape[:2]) / pyramid.long_side * CARD_SHAPE) if is_the_picture else 1
    centre = face.point_at(end * complex(TOP - height / 2, -ASIDE * widening))
    return Detection(centre, face.angle + math.pi * (end < 0), face.size * height, face.centre)


def _dark_on_pale(corner: Picture) -> Picture:
    """In grey, and inverted if the ink, which covers less than the ground, is the lighter."""
    grey = cv2.cvtColor(corner, cv2.COLOR_BGR2GRAY)
    word = grey[10:-10, 19:-19]
    return cv2.cvtColor(255 - grey if word.mean() > np.median(word) else grey, cv2.COLOR_GRAY2BGR)
