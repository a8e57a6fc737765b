"""From a picture to its cards, each marked sure or given its alternatives."""

from collections.abc import Sequence

from companion.table.readings import Lesson
from companion.vision.pictures import Picture

from .corners import Corner, find_corners
from .faces import Face, find_faces
from .networks import Networks
from .pairing import group_corners
from .pictured import with_pictured_cards_doubted
from .pyramid import pyramid
from .repeats import with_repeats_doubted
from .second_look import SecondLook
from .taught_deck import TaughtDeck
from .weighing import FoundCard, weigh


class Recogniser:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        self._taught = TaughtDeck(networks)

    def learn(self, lessons: Sequence[Lesson]) -> None:
        """Use these lessons in place of any earlier ones."""
        self._taught = TaughtDeck(self.networks, lessons)

    def read(self, picture: Picture) -> list[FoundCard]:
        """One entry for each physical card, surest first."""
        levels = pyramid(picture)
        corners = find_corners(self.networks, picture, levels, self._taught)
        return self.combine(picture, corners, find_faces(self.networks, levels))

    def combine(self, picture: Picture, corners: list[Corner], proposals: list[Face]) -> list[FoundCard]:
        found = [card for group in group_corners(corners) if (card := weigh(group))]
        found = SecondLook(found, proposals).take(self.networks, picture, self._taught)
        return with_repeats_doubted(with_pictured_cards_doubted(found, proposals))
