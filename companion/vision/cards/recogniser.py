"""From a picture to its cards, each marked sure or given its alternatives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2

from companion.storage.lesson import Lesson
from companion.vision.pictures import Picture

from . import thresholds as t
from .detection import Detection
from .faces import detect_faces
from .grouping import group_indices
from .indices import Change, classify_indices, detect_indices
from .lessons import Lessons
from .mirrors import compare_with_mirror, handedness
from .naming import name_card
from .networks import Networks
from .other_ends import drop_other_ends
from .pictured import drop_chips, drop_pictured
from .preprocessing import Pyramid
from .reconciling import reconcile
from .repeated_artwork import drop_doubts_on_backs
from .repeats import doubt_repeats

USUAL_JOKERS = 2


class Findings(NamedTuple):
    cards: list[Detection]
    """One for each physical card, surest first."""
    artwork: list[Detection]
    """Those that were only pictured. A later reading of part of the picture needs them, to know their copies."""


@dataclass(frozen=True)
class _Attempt:
    """A picture's indices, read as it came or flipped."""

    pyramid: Pyramid
    is_flipped: bool
    shows_something: bool
    cards: list[Detection]
    evidence: float
    """That this is the right way round."""


class Recogniser:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        self._lessons = Lessons(networks)

    def learn(self, lessons: Sequence[Lesson]) -> None:
        """Use these lessons in place of any earlier ones."""
        self._lessons = Lessons(self.networks, lessons, self._lessons)

    def study_next_lesson(self) -> bool:
        """Do a little of the work that a later picture would wait for. Returns False if none was left."""
        return self._lessons.study_next()

    def read(self, picture: Picture, jokers: int = USUAL_JOKERS) -> list[Detection]:
        """The cards in a whole picture, surest first."""
        return self.examine(picture, jokers).cards

    def examine(self, picture: Picture, jokers: int = USUAL_JOKERS, change: Change | None = None) -> Findings:
        """Read the cards of a deck with that many jokers, searching closely only where there was a change.

        A mirrored picture is read as well as any other. Places are always in the picture as it was given.
        """
        was_mirrored = change is not None and any(card.mirrored for card in change.earlier)
        best = self._attempt(picture, was_mirrored, jokers, change)
        if best.shows_something and best.evidence < t.RIGHT_WAY_ROUND:
            other = self._attempt(picture, not was_mirrored, jokers)
            best = other if other.evidence > best.evidence + t.RIGHT_WAY_ROUND else best
        found, width = self._checked(best.pyramid, best.cards, jokers), picture.shape[1]
        return Findings(*([card.flipped(width) for card in some] for some in found)) if best.is_flipped else found

    def cards_from(self, pyramid: Pyramid, indices: list[Detection], jokers: int = USUAL_JOKERS) -> list[Detection]:
        """The cards that classified indices add up to, checked against the faces in the picture."""
        return self._checked(pyramid, _named(indices), jokers).cards

    def _attempt(self, picture: Picture, flip: bool, jokers: int, change: Change | None = None) -> _Attempt:
        if flip:
            picture, change = cv2.flip(picture, 1), change and change.flipped(picture.shape[1])
        pyramid = Pyramid(picture)
        detected = detect_indices(self.networks, pyramid, change)
        indices = classify_indices(self.networks, pyramid, detected, self._lessons, jokers > 0)
        evidence, indices = compare_with_mirror(self.networks, pyramid, indices, self._lessons)
        cards = _named(indices)
        return _Attempt(pyramid, flip, bool(detected), cards, evidence + handedness(cards))

    def _checked(self, pyramid: Pyramid, named: list[Detection], jokers: int) -> Findings:
        faces, named = detect_faces(self.networks, pyramid), drop_chips(pyramid, named)
        cards, faces = drop_pictured(self.networks, pyramid, named, faces)
        kept = {index for card in cards for index in card.indices}
        artwork = [card for card in named if kept.isdisjoint(card.indices)]
        cards = reconcile(self.networks, pyramid, cards, faces, self._lessons, jokers)
        cards = drop_other_ends(drop_doubts_on_backs(pyramid, cards, faces.coloured))
        return Findings(doubt_repeats(cards, jokers), artwork)


def _named(indices: list[Detection]) -> list[Detection]:
    return [card for group in group_indices(indices) if (card := name_card(group))]
