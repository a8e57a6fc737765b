"""What the table has taught about its own deck. Nothing is trained: new looks are compared with kept ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from companion.poker.cards import Card
from companion.table.readings import Lesson
from companion.vision.pictures import Picture, decode_picture

from .faces import CROP_HEIGHT, CROP_REACH, CROP_WIDTH, Face, checked
from .indices import Floats
from .networks import Networks

UNLIKE, ALIKE = 0.81, 0.88
"""Cosines between two corners' summaries: a lesson has no say below the first, and full say above the second."""
LEAST_MATCHES = 12
SURELY_NO_CARD = 0.01
_AS_CUT = Face((CROP_WIDTH - 1) / 2, (CROP_HEIGHT - 1) / 2, -math.pi / 2, CROP_REACH, score=0.5)
"""Where a card lies in its own crop."""


@dataclass(frozen=True)
class _Landmarks:
    places: Floats
    descriptions: Floats


class TaughtDeck:
    def __init__(self, networks: Networks, lessons: Sequence[Lesson] = ()) -> None:
        corners = [lesson for lesson in lessons if lesson.part == "corner"]
        self._cards = [lesson.card for lesson in corners]
        crops = [decode_picture(lesson.picture) for lesson in corners]
        self._summaries = _unit(networks.classify(crops)[1]) if crops else None
        faces = [decode_picture(lesson.picture) for lesson in lessons if lesson.part == "face"]
        self._jokers = [landmarks for face in faces if (landmarks := _landmarks(face))]
        self._has_a_joker_like_a_back = any(checked(networks, face, [_AS_CUT])[0].score < 0.5 for face in faces)
        """Such as one printed on a coloured ground. Things that seem to be backs must then be compared too."""

    def recall(self, summary: Floats) -> tuple[Card, float] | None:
        """The taught card that a corner is most like, and how much say that has, from 0 to 1."""
        if self._summaries is None:
            return None
        likeness = (self._summaries * _unit(summary)).sum(axis=1)
        say = float(np.interp(likeness.max(), (UNLIKE, ALIKE), (0, 1)))
        card = self._cards[int(likeness.argmax())]
        rival = max((like for like, other in zip(likeness, self._cards, strict=True) if other != card), default=0)
        # Lessons that contradict each other must leave a doubt.
        return (card, say / 2 if rival > ALIKE else say) if say else None

    def joker_at(self, face: Face, picture: Picture) -> Face | None:
        """Where a taught joker lies, if its artwork shows in this face. Two looks at one joker give the same place."""
        may_be_face_up = face.score > SURELY_NO_CARD
        is_worth_comparing = self._jokers and (may_be_face_up or self._has_a_joker_like_a_back)
        if not is_worth_comparing or not (seen := _landmarks(face.cut(picture))):
            return None
        for joker in self._jokers:
            if (overlay := _overlay(seen, joker)) is not None:
                middle = _AS_CUT.x, _AS_CUT.y
                right, down = (cv2.invertAffineTransform(overlay) @ (*middle, 1) - middle) / CROP_REACH
                return face.moved(-down, right, 0)
        return None


def has_artwork(face: Picture) -> bool:
    """Enough to know it again by."""
    return _landmarks(face) is not None


def _unit(summaries: Floats) -> Floats:
    return np.asarray(summaries / (np.linalg.norm(summaries, axis=-1, keepdims=True) + 1e-6))


def _landmarks(face: Picture) -> _Landmarks | None:
    grey = cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
    height, width = grey.shape
    # The rim is left out: it may be table, which is the same under every card.
    inside = cv2.rectangle(np.zeros_like(grey), (width // 6, height // 7), (width * 5 // 6, height * 6 // 7), 1, -1)
    grey = cv2.convertScaleAbs(grey, alpha=240 / max(20.0, float(np.percentile(grey[inside > 0], 95))))
    points, descriptions = cv2.SIFT.create(nfeatures=400, contrastThreshold=0.02).detectAndCompute(grey, inside)
    if len(points) < LEAST_MATCHES:
        return None
    return _Landmarks(np.array([point.pt for point in points], np.float32), np.asarray(descriptions, np.float32))


def _overlay(seen: _Landmarks, taught: _Landmarks) -> Picture | None:
    """The affine map that lays one card over the other, if enough landmarks then line up."""
    nearest = cv2.BFMatcher().knnMatch(seen.descriptions, taught.descriptions, k=2)
    pairs = {best.trainIdx: best.queryIdx for best, second in nearest if best.distance < 0.85 * second.distance}
    if len(pairs) < LEAST_MATCHES:
        return None
    overlay, agreeing = cv2.estimateAffine2D(seen.places[list(pairs.values())], taught.places[list(pairs)])
    fits = overlay is not None and agreeing.sum() >= LEAST_MATCHES and 0.4 < np.linalg.det(overlay[:, :2]) < 2.5
    return overlay if fits else None
